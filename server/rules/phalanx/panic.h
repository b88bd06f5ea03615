// How fear runs along a line, and where a leader stops it.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

struct Witnesses {
  Men men;
  Men spared;  // By their leader.
};

// Those whom the man's flight would reach. They are counted before his file closes up.
Witnesses witnesses_of(const State& state, const Man& man);

// Whether a neighbour's flight would send him running too.
bool wavering(const State& state, const Man& man, int morale);

// Each of these does nothing with no such rule.
void spread_flight(const Play& play, Side side, int file, const Witnesses& witnesses);
void spread_broken_file(const Play& play, Side side, int file);
void spread_leaders_loss(const Play& play, Side side, int file);

// A side whose leader is lost, or that has had none, follows its best man.
void choose_leaders(State& state);

}  // namespace othismos::phalanx
