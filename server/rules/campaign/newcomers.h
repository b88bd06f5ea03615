// Joining a co-op campaign under way. However many come and go, they bring nothing into the world
// that they could leave behind in it.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

bool has_room(const State& state, const Command::Enlist& entrance);

// For any seat that has no company in the field, whether or not it has had one.
Verdict check_enlist(const State& state, Seat seat, const Command::Enlist& entrance);

// The seat takes up a company that has gone home, as it was left. Only if there is none is a new
// one founded, so the companies never outnumber the players that a campaign can hold.
void enlist(const Play& play, Seat seat, const Command::Enlist& entrance);

}  // namespace othismos::campaign
