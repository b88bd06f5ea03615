// Where a power may be aimed, and whom it then catches.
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

// Whether the power passes over the unit for the side that it is on.
bool spares(const Power& power, const Unit& user, const Unit& unit);

// Whether the unit, if it faced that way, would have the other before it.
bool looks_at(const Unit& unit, Facing facing, const Unit& seen);
bool covers_any(const Tiles& area, Body body);
Tiles kindled_by(const State& state, const Power& power, const Tiles& area);

Aim aim_at(const State& state, const Unit& user, const Power& power, Tile tile);
// The same, for an area that was marked out earlier.
Aim aim_over(const State& state, const Unit& user, const Power& power, Tile tile, Tiles area);

Verdict check_aim(const State& state, const Unit& user, const Power& power, Tile tile);
// Nothing unless check_aim allows it.
std::optional<Aim> open_aim(const State& state, const Unit& user, const Power& power, Tile tile);

// `near_units` leaves out most of the aims that would only start a fire.
enum class Aims { all, near_units };
std::vector<Aim> aims_for(const State& state, const Unit& user, const Power& power,
                          Aims which = Aims::all);

}  // namespace othismos::skirmish
