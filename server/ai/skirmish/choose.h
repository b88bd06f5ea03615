#pragma once

#include "server/ai/tactics.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// `known` comes from known_to, and `whim` is the AI's own dice, not the match's.
wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim);

}  // namespace othismos::skirmish
