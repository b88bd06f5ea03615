// Where a battlefield's tiles lie on the screen.
#pragma once

#include "client/paint/geometry.h"
#include "client/state/lore.h"

namespace othismos {

// The ground is seen from a little in front, so a tile is less deep than it is wide.
inline constexpr float tile_depth = 76.F / 96;

struct Board {
  Box window;
  int columns = 1;
  int rows = 1;
  float tile = 64;  // Its width.
  Point origin;

  // The whole map, centred; or, if its tiles would be under `least_tile`, the part around `focus`,
  // which is given in tiles.
  static Board fitted(const wire::Ground& ground, Box window, float least_tile = 1,
                      Point focus = {});

  float depth() const { return tile * tile_depth; }
  // How tall a man stands on it.
  float stature() const { return tile * 1.3F; }
  // From tiles, counted from the map's top left corner, to the screen; and back.
  Point at(Point tiles) const { return origin + Point(tiles.x * tile, tiles.y * depth()); }
  Point tiles_at(Point point) const {
    return {(point.x - origin.x) / tile, (point.y - origin.y) / depth()};
  }

  Box extent() const {
    return {origin.x, origin.y, tile * ratio(columns, 1), depth() * ratio(rows, 1)};
  }
  Box box(int cell) const { return Box(0, 0, tile, depth()).moved(at(place(cell))); }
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
