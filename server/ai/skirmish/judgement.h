// How a position stands, judged without playing on from it.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// The higher, the better for that side: 0 at evens, and highest when it has won. The fighting must
// have begun.
double judge(const State& state, Side side);
// The first side's chance, from what both sides know. Nothing unless it is someone's turn.
std::optional<double> estimate(const State& state);

}  // namespace othismos::skirmish
