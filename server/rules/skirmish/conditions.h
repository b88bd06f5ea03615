// Health and conditions: how they change, and what they make of a unit's figures.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

int movement_of(const Unit& unit);
int agility_of(const Unit& unit);
int ammunition_of(const Unit& unit);

// Before the dexterity and shield bonuses, which depend on where a blow comes from.
int bare_armour_class(const State& state, const Unit& unit);

// The sum of one field over the unit's conditions.
int from_conditions(const Unit& unit, int Condition::* field);

// The first of the unit's conditions that has the flag, or null.
const Condition* condition_with(const Unit& unit, bool Condition::* flag);

Condition::Guard guard_of(const Unit& unit);
bool suffers(const Unit& unit, const Condition& condition);
bool immune_to(const Unit& unit, const Condition& condition);

bool able_to_act(const Unit& unit);
bool able_to_move(const Unit& unit);

// Such a unit engages its neighbours and takes free attacks.
bool able_to_fight(const Unit& unit);

bool turns_to_meet(const Unit& unit);

// Whether it can't be singled out from that many steps away.
bool eludes(const Unit& unit, int steps);

bool recharged(const Unit& unit, const Talent& talent);
void spend(Unit& unit, const Talent& talent);

wire::Affliction to_wire(const Affliction& affliction);

// Takes health that a cue has already told of, and fells or wakes the unit.
void suffer(const Play& play, Unit& unit, int damage);

// Tells of damage that is no blow, and takes it.
void harm(const Play& play, Unit& unit, int roll, int damage, const Condition* cause = nullptr,
          const Terrain* ground = nullptr);
// With no save.
void undergo(const Play& play, Unit& unit, const Harm& what, const Terrain* ground = nullptr);
void heal(const Play& play, Unit& unit, int amount, int roll = 0);
void afflict(const Play& play, Unit& unit, const Affliction& affliction);
void cure(const Play& play, Unit& unit, const Condition& condition);
// Ends the conditions that an attack gives away.
void break_cover(const Play& play, Unit& unit);
bool roll_save(const Play& play, const Unit& unit, int needed);

// A condition counts down as each of the unit's turns begins and lapses as that turn ends, so it
// lasts its number of whole turns whenever it was gained.
void begin_conditions(const Play& play, Unit& unit);
void lapse_conditions(const Play& play, Unit& unit);

}  // namespace othismos::skirmish
