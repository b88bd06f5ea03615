// The battlefield, and where its tiles lie on the screen.
#pragma once

#include <set>

#include "client/paint/canvas.h"
#include "client/state/lore.h"

namespace othismos {

struct Board {
  Box window;
  int columns = 1;
  int rows = 1;
  float tile = 64;
  Point origin;

  // The whole map, centred; or, if its tiles would be under `least_tile`, the part around `focus`,
  // which is given in tiles.
  static Board fitted(const wire::Ground& ground, Box window, float least_tile = 1,
                      Point focus = {});

  Box extent() const {
    return {origin.x, origin.y, tile * ratio(columns, 1), tile * ratio(rows, 1)};
  }
  Box box(int cell) const { return Box(origin.x, origin.y, tile, tile).moved(place(cell) * tile); }
  Point centre(int cell) const { return box(cell).centre(); }
  Point place(int cell) const { return {cell % columns, cell / columns}; }
  std::optional<int> cell_at(Point point) const;

  // The next cell that way, if the map has one.
  std::optional<int> beside(int cell, wire::Facing facing) const;

  // A square on a point, sized as if tiles were 64 wide.
  Box sized(Point point, float side) const { return Box::around(point, side * tile / 64); }
};

inline constexpr std::array all_facings{wire::NORTH, wire::EAST, wire::SOUTH, wire::WEST};

// Clockwise from the east, as drawings point.
float angle_of(wire::Facing facing);

const Lore::Entry& terrain_at(const wire::Ground& ground, int cell, const Lore& lore);

// Props stand above the floors, so that a region can be painted between them.
void paint_floors(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);
void paint_props(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);
// The exits and the shrines, which matter only in a battle.
void paint_goals(Canvas& canvas, const Board& board, const wire::Ground& ground);
// The floors and the props.
void paint_ground(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);

// A wash over the cells, with a line around them.
void paint_region(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour wash,
                  Colour line);

}  // namespace othismos
