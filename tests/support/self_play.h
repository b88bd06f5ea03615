#pragma once

#include "proto/stored.h"
#include "server/rules/skirmish/state.h"
#include "shared/view.h"

namespace othismos {

// One command of a seeded match.
struct Step {
  const skirmish::State& before;
  Seat seat;
  const wire::Command& command;
  const Cues& cues;
  const skirmish::State& after;
};

// The seed picks the map, the sides, the options and the players.
void self_play(int seed, const std::function<void(const Step&)>& check);

inline const std::array<Audience, 3> all_audiences{Side::first, Side::second, std::nullopt};

// The rest are for the state of any mode.

template <typename State>
wire::Update update_for(std::type_identity_t<const State*> before, const State& after,
                        Audience audience) {
  wire::Update update;
  update.set_snapshot(before == nullptr);
  project(before, after, audience, update);
  return update;
}

MatchView view_of(const auto& state, Audience audience) {
  MatchView view;
  view.patch(update_for(nullptr, state, audience));
  return view;
}

std::string cues_for(const auto& state, const Cues& cues, Audience audience) {
  std::string bytes;
  for (const wire::Cue& cue : cues) {
    if (const auto seen = redact(state, cue, audience)) bytes += seen->SerializeAsString();
  }
  return bytes;
}

// Takes a step through the journal's bytes.
template <typename State>
void fold_into(State& folded, const Content& content, std::type_identity_t<const State*> before,
               const State& after) {
  stored::Entry entry;
  record(before, after, entry);
  entry.ParseFromString(entry.SerializeAsString());
  fold(content, entry, folded);
}

}  // namespace othismos
