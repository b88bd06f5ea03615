// The talents that a unit chooses to perform, some of them with a turn's warning.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Its own, and those of the fixtures next to it. A small creature can't work a fixture.
Talents deeds_of(const State& state, const Unit& unit);

// Whether it is recharged, and its circumstance holds.
bool ready_to_perform(const State& state, const Unit& unit, const Talent& deed);
Refusal why_not_ready(const Unit& unit, const Talent& deed);

// By the active unit.
void perform(const Play& play, const Talent& deed, Tile tile);

// Whether its omen hangs over the other unit, if that stood there.
bool threatens(const Unit& bearer, const Unit& unit, Tile at);

// Whether the unit's omen must still wait for someone under it to have a turn.
bool omen_waits(const State& state, const Unit& unit);
void repeat_warning(const Play& play, const Unit& unit);
void land_omen(const Play& play, Unit& unit);
// If it has one, it will not land.
void spoil_omen(const Play& play, Unit& unit);

// The unit has a turn in which to heed every omen. One that it loses is no warning.
void count_as_warned(State& state, UnitId unit);

wire::Omen to_wire(const Map& map, const Omen& omen);

}  // namespace othismos::skirmish
