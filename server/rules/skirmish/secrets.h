// Traps and caches.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// On a d20.
int search_roll_needed(const State& state, const Unit& unit);

void search(const Play& play, Unit& unit);

// Marks the traps within the radius for the unit's side, and has a hero take the caches.
void uncover(const Play& play, Unit& unit, int radius);

// A careful unit steps round the traps that its side knows of. Fliers pass over all.
enum class Footing { careful, helpless };

bool trap_awaits(const State& state, const Unit& unit, Tile tile);

// Those that would catch the unit there, and that `knower` knows of.
std::vector<const Trap*> known_traps_at(const State& state, const Unit& unit, Tile tile,
                                        Footing footing, Side knower);

// Those that await the unit on its own tile.
void spring_traps(const Play& play, Unit& unit, Footing footing);

bool has_own_snare(const State& state, Side side, Tile tile);

}  // namespace othismos::skirmish
