#pragma once

#include "server/ai/tactics.h"
#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

// A command for a seat that is awaited, from what its side knows.
wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim);

}  // namespace othismos::phalanx
