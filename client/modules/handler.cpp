#include "client/modules/handler.h"

#include <fmt/format.h>

#include "client/link/seats.h"
#include "client/modules/cards/parlour.h"
#include "client/modules/chat.h"
#include "client/modules/lobby/lobby.h"
#include "client/modules/overture.h"
#include "client/modules/party/party.h"
#include "client/modules/reference.h"
#include "client/modules/replays.h"
#include "client/modules/school.h"
#include "client/modules/seat_controls.h"
#include "client/modules/settings.h"
#include "client/modules/tab_bar.h"

namespace othismos {
namespace {

// Empty if the frame is about no match.
const std::string& match_of(const wire::ServerFrame& frame) {
  if (frame.has_table()) return frame.table().match();
  if (frame.has_said()) return frame.said().match();
  if (frame.has_recap()) return frame.recap().match();
  if (frame.has_mark()) return frame.mark().match();
  if (frame.has_danger()) return frame.danger().match();
  return frame.has_previewed() ? frame.previewed().match() : frame.update().match();
}

}  // namespace

Handler::Handler(Drawings& drawings, PreferencesFile& preferences, const Keyring& keyring,
                 const Menu::Start& start)
    : drawings_(drawings),
      preferences_(preferences.chosen),
      sounds_(preferences_),
      client_(keyring, preferences_, [this](const auto& frame) { hear(frame); }) {
  modules_[Screen::settings] = std::make_unique<Settings>(preferences, sounds_);
  modules_[Screen::replays] = std::make_unique<Replays>(client_);
  modules_[Screen::school] = std::make_unique<School>(client_);
  modules_[Screen::reference] = std::make_unique<Reference>(client_);
  modules_[Screen::overture] = std::make_unique<Overture>();
  modules_[Screen::menu] = std::make_unique<Menu>(client_, start, [this] { quit_ = true; });
  modules_[Screen::lobby] = std::make_unique<Lobby>(client_);
  modules_[Screen::party] = std::make_unique<Party>(client_);
  modules_[Screen::parlour] = std::make_unique<Parlour>(client_);
  show(start.errand || preferences_.still ? Screen::menu : Screen::overture);
  if (!preferences.trouble().empty()) notify(preferences.trouble());
  if (!start.replay.empty()) client_.open_replay(start.replay);
}

void Handler::update(float seconds) {
  client_.poll();
  sounds_.update();
  drop_ended_matches();
  notice_seconds_ -= seconds;
  for (const auto& [match, screens] : matches_) screens->joined().follow();

  const std::vector<MatchScreens*> begun = begun_matches();
  if (!begun.empty()) begun.front()->run_replay(shown_);
  const bool in_hand =
      !begun.empty() && begun.front()->joined().match() == client_.matches().front();
  const auto claimed = in_hand ? begun.front()->claim(shown_, seconds) : std::nullopt;
  show(claimed.value_or(shown_));

  const std::set<std::string> before = std::exchange(awaiting_, {});
  for (const MatchScreens* screens : begun) {
    if (screens->summons()) awaiting_.insert(screens->joined().match());
  }
  const auto fresh = [&](const MatchScreens* screens) {
    return !before.contains(screens->joined().match());
  };
  if (std::ranges::any_of(callers(), fresh)) sounds_.play(Sounds::Noise::chime);
  module_->update(seconds);
  for (MatchScreens* screens : begun_matches()) {
    const bool here = screens == begun_matches().front() && of_a_match(shown_);
    screens->pace_autoplay(here ? std::optional(shown_) : std::nullopt, seconds);
  }
  drawings_.use(lore_in_view() ? lore_in_view()->art() : nullptr);
}

void Handler::drop_ended_matches() {
  for (const std::string& match : std::vector(client_.matches())) {
    if (!client_.feed(match)->table.abandoned()) continue;
    notify("The operator has ended " + client_.feed(match)->table.title() + ", with no result.");
    client_.leave(match);
  }
  // A match's screens go only here, where none of them is at work.
  std::erase_if(matches_, [&](const auto& entry) {
    const MatchScreens& screens = *entry.second;
    if (screens.joined().feed()) return false;
    if (of_a_match(shown_) && module_ == &screens.module(shown_)) {
      module_ = nullptr;
      shown_ = Screen::lobby;
    }
    return true;
  });
}

void Handler::draw(Ui& ui) {
  const Module* before = module_;
  ui.block_input(draft_.has_value());
  if (stood_in_for() && asks_for_seat_back(ui))
    begun_matches().front()->joined().set_autoplay(false);
  if (const auto next = module_->draw(ui)) show(*next);
  ui.block_input(false);
  if (stood_in_for()) paint_stand_in(ui);
  if (connected() || of_a_match(shown_)) draw_tabs(ui);
  draw_talk(ui);
  if (ui.pressed(Key::F10)) show(Screen::reference);
  if (ui.pressed(Key::F11)) preferences_.full_screen = !preferences_.full_screen;
  if (ui.pressed(Key::F12)) show(Screen::settings);
  if (ui.pressed(Key::M)) notify(sounds_.toggle() ? "Sound is off." : "Sound is on.");
  draw_notice(ui);
  if (module_ != before) ui.drop_focus();
}

void Handler::draw_notice(Ui& ui) {
  if (notice_seconds_ > 0) return paint_notice(ui.canvas, notice_);
  if (client_.reconnecting())
    paint_notice(ui.canvas, "The link is down. Trying again; the match is safe.");
}

std::string Handler::title() const {
  constexpr std::array names{"",          ": Menu",    ": Settings", ": Replays",   ": Lobby",
                             ": Party",   ": Parlour", ": Lessons",  ": Reference", ": Camp",
                             ": Map",     ": Town",    ": Journal",  ": Tale",      ": Cards",
                             ": To arms", ": Battle",  ": Phalanx"};
  return std::string("Othismos") + names[static_cast<int>(shown_)] +
         (awaiting_.empty() ? "" : ", your turn");
}

void Handler::hear(const wire::ServerFrame& frame) {
  take_note(frame);
  for (const auto& [screen, module] : modules_) module->hear(frame);

  const std::string& match = match_of(frame);
  if (frame.has_table() && !matches_.contains(match))
    matches_[match] = std::make_unique<MatchScreens>(client_, match, sounds_);
  if (matches_.contains(match)) matches_.at(match)->joined().hear(frame);
}

void Handler::take_note(const wire::ServerFrame& frame) {
  if (frame.has_refused()) notify(frame.refused().refusal().reason());
  if (frame.has_notice()) notify(frame.notice().text());
  if (frame.has_welcome() && client_.identity().marked()) notify(client_.identity().why_marked());
  if (frame.has_said() && !has_own_talk()) notify(line_for(frame.said()));
  if (const Feed* ended = client_.feed(frame.update().match());
      ended && frame.update().over() && !frame.update().snapshot() &&
      ended->table.has_your_seat() &&
      (!of_a_match(shown_) || client_.matches().front() != frame.update().match()))
    notify(fmt::format("{} is over. {} leads to its result.", ended->table.title(),
                       name_of(preferences_.bound(Key::F9))));
  if (frame.recap().updates_size() > 1) notify("Here is what you missed. Space skips it.");
  if (std::ranges::any_of(frame.update().cues(),
                          [](auto& cue) { return cue.campaign().has_receipt(); }))
    sounds_.play(Sounds::Noise::coins);
  const Feed* feed = client_.feed(frame.table().match());
  if (!feed || client_.projector(frame.table().match())) return;
  if (feed->table.delay_seconds() > 0 && feed->view.sequence() == 0)
    notify(fmt::format("This view is {} seconds behind the match, and may take that long to start.",
                       feed->table.delay_seconds()));
  if (feed->table.status() == wire::Table::OVER && !feed->table.abandoned() &&
      !feed->dice_kept_faith())
    notify("Beware: this server's dice were not the ones that it promised.");
}

bool Handler::has_own_talk() const {
  return shown_ == Screen::lobby || shown_ == Screen::world || shown_ == Screen::town ||
         shown_ >= Screen::cards;
}

void Handler::draw_talk(Ui& ui) {
  if (shown_ <= Screen::replays || has_own_talk() || !connected()) return draft_.reset();
  if (!draft_ && ui.pressed(Key::T)) draft_ = "";
  if (!draft_) return;
  ui.focus_next();
  const std::string match = of_a_match(shown_) ? begun_matches().front()->joined().match() : "";
  if (!say_field(ui, {15, 686, 600, 31}, *draft_, client_, match) && ui.has_focus()) return;
  draft_.reset();
  ui.drop_focus();
}

// A screen with nothing to show gives way to the one behind it.
void Handler::show(Screen screen) {
  const std::vector<MatchScreens*> begun = begun_matches();
  const auto aside = [](Screen one) { return one == Screen::settings || one == Screen::reference; };
  if (screen == Screen::back) screen = came_from_;
  if (aside(screen) && !aside(shown_)) came_from_ = shown_;
  if (of_a_match(screen) && begun.empty()) screen = Screen::lobby;
  if (of_a_match(shown_) && !of_a_match(screen) && !aside(screen) && module_ && !begun.empty())
    begun.front()->put_away_if_done(*module_);
  const bool replay = of_a_match(screen) && begun.front()->joined().projector();
  if (screen > Screen::replays && !connected() && !replay) screen = Screen::menu;
  shown_ = of_a_match(screen) ? begun.front()->turn_to(screen) : screen;
  Module* next = of_a_match(shown_) ? &begun.front()->module(shown_) : modules_.at(shown_).get();
  if (std::exchange(module_, next) != next) next->appear();
}

bool Handler::connected() const { return client_.home_lore() && client_.trouble().empty(); }

bool Handler::stood_in_for() const {
  if (!of_a_match(shown_) || begun_matches().empty()) return false;
  const Feed& feed = *begun_matches().front()->joined().feed();
  return own_seat(feed.table).stood_in_for() && !feed.over;
}

const Lore* Handler::lore_in_view() const {
  if (of_a_match(shown_)) return begun_matches().front()->joined().lore();
  const wire::Table* table = shown_ == Screen::lobby ? client_.open_table() : nullptr;
  const Lore* lore = table ? client_.lore_for(table->content()) : nullptr;
  return lore ? lore : client_.home_lore();
}

std::vector<MatchScreens*> Handler::begun_matches() const {
  std::vector<MatchScreens*> begun;
  for (const std::string& match : client_.matches()) {
    if (matches_.contains(match) && matches_.at(match)->joined().begun())
      begun.push_back(matches_.at(match).get());
  }
  return begun;
}

MatchScreens* Handler::match_offering(Screen screen) const {
  for (MatchScreens* screens : begun_matches()) {
    if (screens->offers(screen)) return screens;
  }
  return nullptr;
}

std::vector<MatchScreens*> Handler::callers() const {
  const std::vector<MatchScreens*> begun = begun_matches();
  std::vector<MatchScreens*> calling;
  for (MatchScreens* screens : begun) {
    const bool here = screens == begun.front() && of_a_match(shown_);
    if (screens->calls_away_from(here ? std::optional(shown_) : std::nullopt))
      calling.push_back(screens);
  }
  return calling;
}

void Handler::turn_to(const MatchScreens& screens, Screen screen) {
  client_.take_in_hand(screens.joined().match());
  show(screen);
}

// In a campaign, the party is the company in its camp; and with no game on, the cards are the
// parlour.
void Handler::open_tab(Screen screen) {
  if (screen == Screen::party && of_a_match(shown_) && match_offering(Screen::camp))
    screen = Screen::camp;
  if (screen == Screen::cards && !match_offering(screen)) screen = Screen::parlour;
  if (!of_a_match(screen)) return show(screen);
  if (const MatchScreens* screens = match_offering(screen)) turn_to(*screens, screen);
}

void Handler::draw_tabs(Ui& ui) {
  const bool painted = shown_ > Screen::menu && shown_ != Screen::transition;
  for (int index = 0; index < std::ssize(tabs); ++index) {
    const Screen screen = tabs[index].screen;
    const auto calls = [&](const MatchScreens* screens) {
      return screens->summons() && tab_of(*screens->summons()) == index;
    };
    const TabState state{!of_a_match(screen) || screen == Screen::cards || match_offering(screen),
                         tab_of(shown_) == index, std::ranges::any_of(begun_matches(), calls)};
    if ((painted && draw_tab(ui, index, state)) || ui.pressed(key_of_tab(index))) open_tab(screen);
  }
  draw_matches(ui, painted);
}

void Handler::draw_matches(Ui& ui, bool painted) {
  const std::vector<MatchScreens*> begun = begun_matches();
  if (std::ssize(begun) > (of_a_match(shown_) ? 1 : 0)) {
    // The one that has lain longest, so that the key goes round them all.
    const MatchScreens& next = *(of_a_match(shown_) ? begun.back() : begun.front());
    if ((painted && draw_next_match(ui, next.joined().feed()->table.title())) ||
        ui.pressed(Key::F9))
      turn_to(next, Screen::resume);
  }
  const std::vector<MatchScreens*> calling = callers();
  if (calling.empty() || shown_ == Screen::transition) return;
  const MatchScreens& screens = *calling.front();
  const Screen there = screens.summons().value();
  const std::string key =
      match_offering(there) == &screens ? ui.key_name(key_of_tab(tab_of(there))) : "click";
  if (draw_summons(ui, painted,
                   fmt::format("Your turn: {} · {}", screens.joined().feed()->table.title(), key)))
    turn_to(screens, there);
}

void Handler::notify(const std::string& words) {
  notice_ = words;
  notice_seconds_ = 3 + ratio(words.size(), 25);
}

}  // namespace othismos
