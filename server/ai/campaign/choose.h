#pragma once

#include "server/ai/tactics.h"
#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// A command for a seat that is awaited: its company's order, or its move in a battle.
wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim);

}  // namespace othismos::campaign
