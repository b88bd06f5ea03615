// Allies whose turns come together plan at once, and their orders resolve in the order of play.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// For the seat's next unit, if only allies act before it. Otherwise `out` is left empty.
void offer_ahead(const State& state, Seat seat, wire::Prompt& out);

Verdict check_plan(const State& state, Seat seat, const Command::Plan& plan);
void note_plan(State& state, Seat seat, const Command::Plan& plan);

// The active unit's order, if it has one that can still be obeyed. Either way it has none after.
std::optional<wire::Command> take_intent(State& state);

}  // namespace othismos::skirmish
