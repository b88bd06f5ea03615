#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// `known` comes from known_to, and `whim` is the AI's own dice, not the match's.
wire::Command choose(const State& known, Seat seat, wire::Player level, Dice& whim);

}  // namespace othismos::skirmish
