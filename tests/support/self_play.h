#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos {

// One command of a seeded match.
struct Step {
  const skirmish::State& before;
  Seat seat;
  const wire::Command& command;
  const Cues& cues;
  const skirmish::State& after;
};

// The seed picks the map, the sides, the options and the players. Returns the last state.
skirmish::State self_play(int seed, const std::function<void(const Step&)>& check);

inline const std::array<Audience, 3> all_audiences{Side::first, Side::second, std::nullopt};

}  // namespace othismos
