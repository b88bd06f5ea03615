// Joins a kind of state to the free functions in its own namespace.
#pragma once

#include "server/modes/activity.h"

namespace othismos {

// Inside the class, its own members of these names would hide the functions.
namespace own {

auto check_in(const auto&... arguments) { return check(arguments...); }
void apply_in(const auto&... arguments) { apply(arguments...); }
bool awaits_in(const auto&... arguments) { return awaits(arguments...); }
void offer_in(auto&&... arguments) { offer(arguments...); }
void project_in(auto&&... arguments) { project(arguments...); }
void record_in(auto&&... arguments) { record(arguments...); }

}  // namespace own

template <typename Self, typename State, typename Play>
class Playing : public Activity {
 public:
  explicit Playing(State state) : state_(std::move(state)) {}

  // What its rules take for a Sight.
  static Sight eyes_of(Sight sight) { return sight; }

  static Pointer restore(const Content& content, std::span<const stored::Entry> entries) {
    if (entries.empty()) throw std::runtime_error("its journal is empty");
    State state;
    for (const stored::Entry& entry : entries) fold(content, entry, state);
    return std::make_shared<Self>(std::move(state));
  }

  Verdict check(Seat seat, const wire::Command& command) const final {
    if (!command.has_draw()) return own::check_in(state_, seat, command);
    return can_be_drawn() ? Verdict() : refuse(Refusal::WRONG_TIME, "It can't be drawn now.");
  }

  Pointer apply(Seat seat, const wire::Command& command, Dice& dice, Cues& cues) const final {
    State next = state_;
    const Play play{next, dice, cues};
    if (!command.has_draw()) {
      own::apply_in(play, seat, command);
    } else if constexpr (requires { end_in_draw(play); }) {
      end_in_draw(play);
    }
    return std::make_shared<Self>(std::move(next));
  }

  bool awaits(Seat seat) const final { return own::awaits_in(state_, seat); }
  bool over() const final { return state_.over(); }
  void offer(Seat seat, wire::Prompt& prompt) const final { own::offer_in(state_, seat, prompt); }

  void project(const Activity* before, const Cues& cues, Sight sight,
               wire::Update& update) const final {
    own::project_in(state_of(before), state_, Self::eyes_of(sight), update);
    for (const wire::Cue& cue : cues) {
      if (auto seen = redact(state_, cue, Self::eyes_of(sight)))
        *update.add_cues() = std::move(*seen);
    }
  }

  void record(const Activity* before, stored::Entry& entry) const final {
    own::record_in(state_of(before), state_, entry);
  }

  Pointer follow(const Content& content, const stored::Entry& entry) const final {
    State next = entry.whole() ? State{} : state_;
    fold(content, entry, next);
    return std::make_shared<Self>(std::move(next));
  }

  wire::Command think(Seat seat, Side side, const Tactics& tactics, Dice& whim) const final {
    return choose(known_to(state_, side), seat, tactics, whim);
  }

 protected:
  const State& state() const { return state_; }
  static const State* state_of(const Activity* activity) {
    return activity ? &static_cast<const Playing*>(activity)->state_ : nullptr;
  }

 private:
  State state_;
};

template <typename Kind>
constexpr Mode mode_for{Kind::traits_of, Kind::check_options, Kind::title_of, Kind::start,
                        Kind::restore};

}  // namespace othismos
