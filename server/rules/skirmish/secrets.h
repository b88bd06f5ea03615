// Traps and caches.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// On a d20.
int search_roll_needed(const State& state, const Unit& unit);

void search(const Play& play, Unit& unit);

// Marks the traps within the radius for the unit's side, and has a hero take the caches.
void uncover(const Play& play, Unit& unit, int radius);

// Fliers pass over traps, and a side steps round those it has found.
bool trap_awaits(const State& state, const Unit& unit, Tile tile);

// Those that await the unit on its own tile.
void spring_traps(const Play& play, Unit& unit);

}  // namespace othismos::skirmish
