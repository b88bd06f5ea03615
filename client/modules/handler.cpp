#include "client/modules/handler.h"

#include "client/modules/battle/battle.h"
#include "client/modules/lobby/lobby.h"
#include "client/modules/overture.h"
#include "client/modules/party/party.h"
#include "client/modules/phalanx/phalanx.h"
#include "client/modules/transition.h"
#include "client/modules/world/camp.h"
#include "client/modules/world/world.h"

namespace othismos {
namespace {

struct Tab {
  Screen screen;
  const char* name;
  Key key;
  const char* key_name;
};

constexpr std::array<Tab, 5> tabs{{{Screen::menu, "Menu", Key::F1, "F1"},
                                   {Screen::lobby, "Lobby", Key::F2, "F2"},
                                   {Screen::party, "Party", Key::F3, "F3"},
                                   {Screen::battle, "Battle", Key::F4, "F4"},
                                   {Screen::world, "Map", Key::F5, "F5"}}};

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
  modules_[Screen::camp] = std::make_unique<Camp>(client_);
  modules_[Screen::world] = std::make_unique<World>(client_);
  modules_[Screen::transition] = std::make_unique<Transition>(client_);
  modules_[Screen::battle] = std::make_unique<Battle>(client_);
  modules_[Screen::phalanx] = std::make_unique<Phalanx>(client_);
  if (start.errand) show(Screen::menu);
}

void Handler::update(float seconds) {
  client_.poll();
  notice_seconds_ -= seconds;
  announce(seconds);
  show(shown_);
  modules_.at(shown_)->update(seconds);
}

// Each match and each battle takes the screen once, as it begins.
void Handler::announce(float seconds) {
  if (!client_.feed()) announced_.clear();
  // A result that was walked away from must not hide the next battle.
  const bool unread = client_.in_campaign() && client_.bout() && client_.bout()->over;
  if (unread && shown_ < Screen::transition) client_.leave_battle();
  if (can_show(Screen::world) && announced_.insert(client_.match()).second) show(Screen::world);
  if (!can_show(Screen::battle) || announced_.contains(client_.bout()->table.match())) return;
  // On the map, the forces are first seen to meet.
  meeting_seconds_ += seconds;
  if (shown_ == Screen::world && meeting_seconds_ < 1.1F) return;
  meeting_seconds_ = 0;
  announced_.insert(client_.bout()->table.match());
  show(Screen::transition);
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
  constexpr std::array names{"",      ": Menu",    ": Lobby",  ": Party",  ": Camp",
                             ": Map", ": To arms", ": Battle", ": Phalanx"};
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

// A screen with nothing to show gives way to the one behind it.
void Handler::show(Screen screen) {
  if (screen >= Screen::transition && !can_show(Screen::battle)) screen = Screen::world;
  if ((screen == Screen::world || screen == Screen::camp) && !can_show(Screen::world))
    screen = Screen::lobby;
  if (screen > Screen::menu && !can_show(Screen::lobby)) screen = Screen::menu;
  if (screen >= Screen::battle)
    screen = client_.bout()->table.options().has_phalanx() ? Screen::phalanx : Screen::battle;
  if (std::exchange(shown_, screen) != screen) modules_.at(shown_)->appear();
}

bool Handler::awaited() const { return client_.feed() && client_.feed()->prompt; }

bool Handler::can_show(Screen screen) const {
  if (!client_.home_lore() || !client_.trouble().empty()) return false;
  if (screen != Screen::battle && screen != Screen::world) return true;
  const Feed* feed = screen == Screen::battle ? client_.bout()
                     : client_.in_campaign()  ? client_.feed()
                                              : nullptr;
  return feed && client_.match_lore() && feed->view.sequence() > 0;
}

void Handler::draw_tabs(Ui& ui) {
  if (!can_show(Screen::lobby)) return;
  const bool painted = shown_ >= Screen::lobby && shown_ <= Screen::camp;
  for (int index = 0; const Tab& tab : tabs) {
    const bool open = can_show(tab.screen);
    const Button button{.label = tab.name,
                        .closed = open ? "" : "You are in none.",
                        .lit = tab.screen == shown_,
                        .key = tab.key,
                        .key_name = tab.key_name};
    const Box box = Box(672, 17, 112, 34).across(index++, 8);
    if (painted ? ui.button(box, button) : open && ui.pressed(tab.key)) show(tab.screen);
  }
}

void Handler::draw_banner(Ui& ui) {
  if (client_.reconnecting()) {
    banner(ui.canvas, "The link is down. Trying again; the match is safe.", palette::wine,
           palette::cream);
  } else if (notice_seconds_ > 0) {
    banner(ui.canvas, notice_, palette::wine, palette::cream);
  } else if (awaited()) {
    const bool on_map = client_.feed()->prompt->has_campaign();
    const Screen there = on_map ? Screen::world : Screen::battle;
    const bool elsewhere =
        shown_ < (on_map ? Screen::camp : Screen::transition) && meeting_seconds_ == 0;
    if (!elsewhere || !can_show(there)) return;
    const char* words =
        on_map ? "Your company awaits its order · F5" : "Your turn in the battle · F4";
    if (ui.clicked(banner(ui.canvas, words, palette::gold, palette::glaze))) show(there);
  }
}

}  // namespace othismos
