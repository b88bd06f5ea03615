// Where a battlefield's tiles lie on the screen.
#pragma once

#include "client/paint/geometry.h"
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

}  // namespace othismos
