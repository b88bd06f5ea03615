// Where a spell or an item may be aimed, and whom it then catches.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

struct Aim {
  Tile tile;
  Tiles area;
  std::vector<UnitId> targets;  // Farthest first, so that a push doesn't jam on its own victims.
};

// In steps. A line or a cone is aimed at the next tile.
int range_of(const Power& power);

Aim aim_at(const State& state, const Unit& user, const Power& power, Tile tile);
Verdict check_aim(const State& state, const Unit& user, const Power& power, Tile tile);

// Every aim that check_aim allows.
std::vector<Aim> aims_for(const State& state, const Unit& user, const Power& power);

}  // namespace othismos::skirmish
