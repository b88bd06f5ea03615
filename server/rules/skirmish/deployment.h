// Placing the units. Each seat does so once, in secret, and at the same time as the others.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A creature of several tiles is placed by the rules. Where it can't be, it squeezes into one.
void place_great_ones(State& state);

bool must_deploy(const State& state, Seat seat);
wire::DeployPrompt deploy_prompt(const State& state, Seat seat);
Verdict check_deploy(const State& state, Seat seat, const Command::Deploy& deploy);
void deploy(const Play& play, Seat seat, const Command::Deploy& deploy);

// Starts the fighting once nobody is left to place.
void begin_if_deployed(const Play& play);

Tile middle_of(const Tiles& tiles);

}  // namespace othismos::skirmish
