#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

// The most telling blow, or else the healing of the man who is most hurt, or else a hold. It is the
// measure of the other AIs, and the enemy in a puzzle, whose next blow is thus the first one shown.
wire::Act greedy_act(const State& state);

}  // namespace othismos::phalanx
