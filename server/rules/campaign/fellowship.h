// Allies who are not in a battle: those who come to its aid, and those who are lent a hero.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// The companies one route away that can still join it.
Forces within_call(const State& state, const Engagement& engagement);
Verdict check_aid(const State& state, ForceId id, int battle);
void go_to_aid(const Play& play, ForceId id, int battle);

// A company that follows one in a battle needs no telling.
void follow_into_battle(const Play& play);

// Brings on those whose time has come.
void bring_up_allies(const Play& play, Engagement& engagement);

// The allies who have no battle of their own.
Forces onlookers_of(const State& state, const Engagement& engagement);
Verdict check_loan(const State& state, const Engagement* engagement, Seat seat,
                   const Command::Lend& loan);
void lend(const Play& play, Engagement& engagement, const Command::Lend& loan);

}  // namespace othismos::campaign
