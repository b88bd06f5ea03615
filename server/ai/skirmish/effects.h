// What the effects of powers and of the ground are worth.
#pragma once

#include "server/ai/skirmish/worth.h"
#include "server/rules/skirmish/powers.h"

namespace othismos::skirmish {

// The good that an affliction does its bearer.
int good_of(const Mind& mind, const Affliction& affliction, const Unit& unit);
// None, if it would not take hold.
int good_of_gaining(const Mind& mind, const Affliction& affliction, const Unit& unit);

// To the unit's enemies.
int worth_of_harm(const Mind& mind, const Harm& harm, const Unit& unit);

// These two are to the active unit's side, so harm to an ally is negative.
int worth_of_power(const Mind& mind, const Unit& user, const Working& working, const Unit& target);
int worth_of_follow_up(const Mind& mind, const AttackPlan& plan, const Unit& target);

}  // namespace othismos::skirmish
