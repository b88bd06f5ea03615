#include "client/app/router.h"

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

Router::Router(const Services& services, Modules modules, Screen first)
    : services_(services), client_(services.client), modules_(std::move(modules)) {
  show(first);
}

void Router::hear(const wire::ServerFrame& frame) {
  for (const auto& [screen, one] : modules_) one->hear(frame);
  const std::string& match = match_of(frame);
  if (frame.has_table() && !matches_.contains(match))
    matches_[match] = std::make_unique<MatchScreens>(services_, match);
  if (matches_.contains(match)) matches_.at(match)->hear(frame);
}

void Router::follow(float seconds) {
  refresh();
  for (const auto& [match, screens] : matches_) screens->joined().follow();
  const std::vector<MatchScreens*> begun = begun_matches();
  if (begun.empty()) return;
  MatchScreens& first = *begun.front();
  first.run_replay(shown_);
  if (first.joined().match() != client_.matches().front()) return;
  if (const auto claimed = first.claim(shown_, seconds)) show(*claimed);
}

void Router::refresh() {
  if (shown_match_ && !shown_match_->joined().feed()) {
    stack_.drop(ScreenNeed::match);
    // The lobby is where a lost seat is explained.
    show(connected() ? Screen::lobby : stack_.top());
  }
  // A match's screens go only here, where none of them is at work.
  std::erase_if(matches_, [](const auto& entry) { return !entry.second->joined().feed(); });
  if (!client_.trouble().empty()) awaiting_server_.reset();
  show(awaiting_server_ && client_.ready() ? *awaiting_server_ : shown_);
}

void Router::pace_autoplay(float seconds) {
  for (MatchScreens* screens : begun_matches()) screens->pace_autoplay(shown_of(*screens), seconds);
}

void Router::open(Screen screen) {
  if (traits_of(screen).needs == ScreenNeed::server && !connected()) return await_server(screen);
  awaiting_server_.reset();
  show(screen);
}

void Router::back() {
  awaiting_server_.reset();
  do stack_.pop();
  while (!can_open(stack_.top()));
  show(stack_.top());
}

void Router::resume() {
  const std::vector<MatchScreens*> begun = begun_matches();
  open(begun.empty() ? Screen::lobby : begun.front()->last());
}

void Router::turn_to(const std::string& match, std::optional<Screen> screen) {
  client_.take_in_hand(match);
  screen ? open(*screen) : resume();
}

void Router::open_tab(Screen screen) {
  if (screen == Screen::party && shown_match_ && match_offering(Screen::camp))
    screen = Screen::camp;
  if (screen == Screen::cards && !match_offering(screen)) screen = Screen::parlour;
  if (!of_a_match(screen)) return open(screen);
  if (const MatchScreens* screens = match_offering(screen))
    turn_to(screens->joined().match(), screen);
}

void Router::await_server(Screen screen) {
  // Connecting would close the replay.
  if (shown_match_ || (is_aside(shown_) && !begun_matches().empty()))
    return client_.tell("That needs a server. Go to one from the menu.", Tone::trouble);
  client_.go_to(client_.venue());
  awaiting_server_ = screen;
  if (!client_.trouble().empty() && shown_ != Screen::menu)
    client_.tell(client_.trouble(), Tone::trouble);
}

bool Router::can_open(Screen screen) const {
  if (!of_a_match(screen)) return traits_of(screen).needs == ScreenNeed::nothing || connected();
  const std::vector<MatchScreens*> begun = begun_matches();
  return !begun.empty() && (connected() || begun.front()->joined().projector());
}

void Router::show(Screen screen) {
  if (!can_open(screen)) screen = of_a_match(screen) && connected() ? Screen::lobby : Screen::menu;
  if (shown_match_ && !of_a_match(screen) && !is_aside(screen))
    shown_match_->put_away_if_done(shown_);
  shown_match_ = of_a_match(screen) ? begun_matches().front() : nullptr;
  shown_ = shown_match_ ? shown_match_->turn_to(screen) : screen;
  stack_.open(shown_);
  Module* next = shown_match_ ? &shown_match_->module(shown_) : modules_.at(shown_).get();
  if (std::exchange(module_, next) == next) return;
  awaiting_server_.reset();
  next->appear();
}

bool Router::connected() const { return client_.home_lore() && client_.trouble().empty(); }

const Lore* Router::lore_in_view() const {
  if (shown_match_) return shown_match_->joined().lore();
  if (shown_ == Screen::reference || shown_ == Screen::settings) return client_.lore_in_hand();
  const wire::Table* table = shown_ == Screen::lobby ? client_.open_table() : nullptr;
  const Lore* lore = table ? client_.lore_for(table->content()) : nullptr;
  if (!table && (shown_ == Screen::lobby || shown_ == Screen::school)) lore = client_.modded_lore();
  return lore ? lore : client_.home_lore();
}

std::vector<MatchScreens*> Router::begun_matches() const {
  std::vector<MatchScreens*> begun;
  for (const std::string& match : client_.matches()) {
    if (matches_.contains(match) && matches_.at(match)->joined().begun())
      begun.push_back(matches_.at(match).get());
  }
  return begun;
}

MatchScreens* Router::match_offering(Screen screen) const {
  for (MatchScreens* screens : begun_matches()) {
    if (screens->offers(screen)) return screens;
  }
  return nullptr;
}

std::vector<MatchScreens*> Router::callers() const {
  std::vector<MatchScreens*> calling = begun_matches();
  std::erase_if(calling, [&](auto* one) { return !one->calls_away_from(shown_of(*one)); });
  // Nothing that can wait is to look like a turn in the match whose clock is running.
  const auto is_timed = [](const MatchScreens* one) {
    const Feed& feed = *one->joined().feed();
    return feed.table.terms().rated() && feed.table.has_your_seat() && !feed.over;
  };
  if (shown_match_ && shown_match_->joined().feed() && is_timed(shown_match_))
    std::erase_if(calling, std::not_fn(is_timed));
  return calling;
}

std::optional<Screen> Router::shown_of(const MatchScreens& screens) const {
  return &screens == shown_match_ ? std::optional(shown_) : std::nullopt;
}

}  // namespace othismos
