// Heroes who are lent, for one battle, to a player who would otherwise only watch it.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Those of that side of the campaign: allies with no battle of their own, and helpers.
std::vector<Seat> borrowers_in(const State& state, const Engagement& engagement, Side faction);

Verdict check_loan(const State& state, const Engagement* engagement, ForceId lender,
                   const Command::Lend& loan);
void lend(const Play& play, Engagement& engagement, ForceId lender, const Command::Lend& loan);

// For one who goes home, and must not take another's heroes along.
void hand_back(State& state, Seat borrower);

}  // namespace othismos::campaign
