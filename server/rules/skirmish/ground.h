// Ground that changes, and ground that hurts.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// The tiles among these that fire would catch.
Tiles kindling_in(const State& state, const Tiles& tiles);
void kindle(const Play& play, const Tiles& tiles);

// Turns the tile into what its terrain becomes.
void work_ground(const Play& play, Tile tile);

// Ends whatever has lasted its time. A fire lights its neighbours as it dies.
void age_ground(const Play& play);

// The terrain that would hurt the unit there, or null. Fliers are above it.
const Terrain* hazard_at(const State& state, const Unit& unit, Tile corner);
void suffer_hazard(const Play& play, Unit& unit);

}  // namespace othismos::skirmish
