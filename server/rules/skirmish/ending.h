// Objectives, the end of the battle, and what each side takes from it.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Standing or not.
int heroes_fielded(const State& state, Side side);

// The points that win the map's objective; 0 if it has none.
int goal_of(const State& state);

bool on_shrine(const State& state, const Unit& unit);

// For a unit that ends its turn on a shrine which no enemy stands on.
void score_shrine(const Play& play, const Unit& unit);

// For a unit that has run, where escape is the objective.
void score_escape(const Play& play, const Unit& unit);

// Nothing while both sides are still in the fight.
std::optional<Result> decided(const State& state);

void end_battle(const Play& play, const Result& result);
// By agreement. The draft must be over.
void end_in_draw(const Play& play);

// The battle must be over for these two.
wire::SkirmishResult result_of(const State& state);
Hero hero_after(const State& state, const Unit& unit);

// Whether the unit is a hero who takes home what it has gained and lost against monsters.
bool at_stake(const State& state, const Unit& unit);

}  // namespace othismos::skirmish
