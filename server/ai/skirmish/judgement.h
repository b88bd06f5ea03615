// How a position stands, judged without playing on from it.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Roughly the logarithm of the side's odds of winning. The fighting must have begun.
double judge(const State& state, Side side);

}  // namespace othismos::skirmish
