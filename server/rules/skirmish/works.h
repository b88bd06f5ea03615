// The stakes and traps of a side that makes a stand.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// One seat places them for all its side. Another is offered none, and may place none.
void offer_works(const State& state, Seat seat, wire::DeployPrompt& prompt);
Verdict check_works(const State& state, Seat seat, const wire::Works& works);
// The suggested ones, if the order has none.
void place_works(const Play& play, Seat seat, const Command::Deploy& deploy);

}  // namespace othismos::skirmish
