// Pushes and pulls, and what a unit meets at the end of one.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

struct Landing {
  Tile tile;
  std::optional<Tile> against;  // What stops it short, if that hurts.
  const Terrain* edge = nullptr;
  std::optional<UnitId> other;
  bool operator==(const Landing&) const = default;
};

// Away from the driver, or towards it for `tiles` below 0. A unit of several tiles stays put.
// `absent` is a unit that will have left its tile by then.
Landing landing_of(const State& state, const Unit& unit, Body driver, int tiles,
                   std::optional<UnitId> absent = {});

// All that would befall the unit there, as far as `knower` can tell.
std::vector<Harm> harms_in(const State& state, const Unit& unit, const Landing& landing,
                           Side knower);
wire::Landing to_wire(const State& state, const Unit& unit, const Landing& landing, Side knower);

void drive(const Play& play, Unit& unit, Body driver, int tiles);

// Puts the unit on the tile, with whatever awaits it there.
void teleport(const Play& play, Unit& unit, Tile tile);
void swap_places(const Play& play, Unit& mover, Unit& other);

}  // namespace othismos::skirmish
