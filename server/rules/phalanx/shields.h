// Whose shield is up, and whom it covers. With no such rule in the content, nobody's counts.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

inline bool shield_up(const State& state, const Man& man) {
  return state.rules().shields && !man.open && !man.prone;
}

// The step in files to a man's left. The sides face each other, so theirs are opposite.
constexpr int leftward(Side side) { return side == Side::first ? -1 : 1; }

// Whether the man at that place has more than his own shield between him and the enemy.
bool covered(const State& state, Side side, Place place);

// Until his side's cycle ends.
void lay_open(const State& state, Man& man);

}  // namespace othismos::phalanx
