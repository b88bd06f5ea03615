// What tells a unit's side, tile, facing, health and conditions, whatever stands in front of it.
#pragma once

#include "client/modules/battle/performers.h"

namespace othismos {

inline constexpr Colour harm_red{0xD8392F};

// One of the drawings under bases/, which are all made to lie on a man's base.
void paint_on_ground(const BattleField& field, const std::string& drawing, Point middle,
                     float bulk = 1, Colour tint = {});
// The corners of the tile, or the square of tiles, that has that middle.
void paint_corners(const BattleField& field, Point middle, Colour colour, int span = 1);

// These lie under all the figures.
void paint_bases(const BattleField& field, const Performers& performers);
// The wedges, bars and badges lie over them all.
void paint_standings(const BattleField& field, const Performers& performers);

}  // namespace othismos
