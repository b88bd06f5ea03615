// A grid of terrain, in any stored message that has `width`, `terrains` and `cells`.
#pragma once

#include "server/store/party_codec.h"

namespace othismos {

void encode_terrain(const Grid<const Terrain*>& grid, auto& out) {
  const std::vector<const Terrain*> terrains = distinct(grid.values());
  out.set_width(grid.width());
  add_ids(terrains, *out.mutable_terrains());
  for (const Terrain* terrain : grid.values())
    out.add_cells(static_cast<int>(std::ranges::find(terrains, terrain) - terrains.begin()));
}

Grid<const Terrain*> decode_terrain(const Content& content, const auto& in, int width) {
  if (width <= 0) throw std::runtime_error("a stored map has no width");
  const std::vector<const Terrain*> terrains = stored_ids(content.terrains, in.terrains());
  Grid<const Terrain*> grid(width, in.cells_size() / width);
  for (int cell = 0; cell < grid.size(); ++cell)
    grid[grid.tile(cell)] = terrains.at(in.cells(cell));
  return grid;
}

}  // namespace othismos
