#include "client/modules/handler.h"

#include "client/modules/battle/battle.h"
#include "client/modules/lobby/lobby.h"
#include "client/modules/overture.h"
#include "client/modules/party/party.h"
#include "client/modules/phalanx/phalanx.h"
#include "client/modules/transition.h"

namespace othismos {
namespace {

struct Tab {
  Screen screen;
  const char* name;
  Key key;
  const char* key_name;
};

constexpr std::array<Tab, 4> tabs{{{Screen::menu, "Menu", Key::F1, "F1"},
                                   {Screen::lobby, "Lobby", Key::F2, "F2"},
                                   {Screen::party, "Party", Key::F3, "F3"},
                                   {Screen::battle, "Battle", Key::F4, "F4"}}};

Box banner(Canvas& canvas, const std::string& words, Colour ground, Colour ink) {
  const Type type{17, ink, Align::centre, true, 0, 1200};
  const float width = std::min(type.fit, canvas.measure(words, type)) + 40;
  const Box box(640 - width / 2, 66, width, 30);
  canvas.fill(box, ground);
  canvas.frame(box, palette::glaze);
  canvas.text(words, box.centre(), type);
  return box;
}

}  // namespace

Handler::Handler(Atlas& atlas, const Keyring& keyring, const Menu::Start& start)
    : atlas_(atlas), client_(keyring, [this](const auto& frame) { hear(frame); }) {
  modules_[Screen::overture] = std::make_unique<Overture>();
  modules_[Screen::menu] = std::make_unique<Menu>(client_, start, [this] { quit_ = true; });
  modules_[Screen::lobby] = std::make_unique<Lobby>(client_);
  modules_[Screen::party] = std::make_unique<Party>(client_);
  modules_[Screen::transition] = std::make_unique<Transition>(client_);
  modules_[Screen::battle] = std::make_unique<Battle>(client_);
  modules_[Screen::phalanx] = std::make_unique<Phalanx>(client_);
  if (start.errand) show(Screen::menu);
}

void Handler::update(float seconds) {
  client_.poll();
  notice_seconds_ -= seconds;
  if (!client_.feed()) announced_.clear();
  if (in_battle() && announced_ != client_.match()) {
    announced_ = client_.match();
    show(Screen::transition);
  }
  const bool at_battle = shown_ >= Screen::transition;
  if (at_battle && !in_battle()) show(Screen::lobby);
  if (shown_ > Screen::menu && (!client_.trouble().empty() || !client_.home_lore())) {
    show(Screen::menu);
  }
  modules_.at(shown_)->update(seconds);
}

void Handler::draw(Ui& ui) {
  const Screen before = shown_;
  if (const auto next = modules_.at(shown_)->draw(ui)) show(*next);
  ui.set_deaf(false);
  draw_tabs(ui);
  draw_banner(ui);
  if (shown_ != before) ui.drop_focus();
}

std::string Handler::title() const {
  constexpr std::array names{"",          ": Menu",   ": Lobby",  ": Party",
                             ": To arms", ": Battle", ": Phalanx"};
  return std::string("Othismos") + names[static_cast<int>(shown_)] +
         (awaited() ? ", your turn" : "");
}

void Handler::hear(const wire::ServerFrame& frame) {
  if (frame.has_drawing()) atlas_.add(frame.drawing().name(), frame.drawing().svg());
  if (frame.has_refused()) {
    notice_ = frame.refused().refusal().reason();
    notice_seconds_ = 5;
  }
  for (const auto& [screen, module] : modules_) module->hear(frame);
}

void Handler::show(Screen screen) {
  // To those who ask for it, the battle is whichever kind is being fought.
  const bool in_phalanx = client_.feed() && client_.feed()->table.options().has_phalanx();
  shown_ = screen == Screen::battle && in_phalanx ? Screen::phalanx : screen;
  modules_.at(shown_)->appear();
}

bool Handler::awaited() const { return client_.feed() && client_.feed()->prompt; }

bool Handler::in_battle() const {
  return client_.match_lore() && client_.feed()->view.sequence() > 0;
}

void Handler::draw_tabs(Ui& ui) {
  if (!client_.home_lore() || !client_.trouble().empty()) return;
  const bool painted = shown_ == Screen::lobby || shown_ == Screen::party;
  for (int index = 0; const Tab& tab : tabs) {
    const bool open = tab.screen != Screen::battle || in_battle();
    const Button button{.label = tab.name,
                        .closed = open ? "" : "You are in no battle.",
                        .lit = tab.screen == shown_,
                        .key = tab.key,
                        .key_name = tab.key_name};
    const Box box = Box(790, 17, 112, 34).across(index++, 8);
    if (painted ? ui.button(box, button) : open && ui.pressed(tab.key)) show(tab.screen);
  }
}

void Handler::draw_banner(Ui& ui) {
  if (client_.reconnecting()) {
    banner(ui.canvas, "The link is down. Trying again; the match is safe.", palette::wine,
           palette::cream);
  } else if (notice_seconds_ > 0) {
    banner(ui.canvas, notice_, palette::wine, palette::cream);
  } else if (awaited() && in_battle() && shown_ < Screen::transition) {
    const Box box =
        banner(ui.canvas, "Your turn in the battle · F4", palette::gold, palette::glaze);
    if (ui.clicked(box)) show(Screen::battle);
  }
}

}  // namespace othismos
