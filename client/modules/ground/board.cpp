#include "client/modules/ground/board.h"

namespace othismos {

Board Board::fitted(const wire::Ground& ground, Box window, float least_tile, Point focus) {
  Board board{window, std::max(1, ground.width()), std::max(1, ground.height())};
  const float fit =
      std::min(ratio(window.width, board.columns), ratio(window.height, board.rows) / tile_depth);
  board.tile = std::clamp(std::floor(fit), least_tile, std::max(least_tile, 64.F));
  const auto start = [&](float from, float room, float length, float wanted) {
    return std::round(from + (length <= room ? (room - length) / 2
                                             : std::clamp(room / 2 - wanted, room - length, 0.F)));
  };
  const Box all = board.extent();
  board.origin = {start(window.x, window.width, all.width, focus.x * board.tile),
                  start(window.y, window.height, all.height, focus.y * board.depth())};
  return board;
}

std::optional<int> Board::cell_at(Point point) const {
  if (!window.holds(point) || !extent().holds(point)) return std::nullopt;
  const Point tiles = tiles_at(point);
  return std::min(static_cast<int>(tiles.y), rows - 1) * columns +
         std::min(static_cast<int>(tiles.x), columns - 1);
}

std::optional<int> Board::beside(int cell, wire::Facing facing) const {
  // A server may name any cell, on a map of any size.
  const std::int64_t x = std::int64_t{cell % columns} + (facing == wire::EAST   ? 1
                                                         : facing == wire::WEST ? -1
                                                                                : 0);
  const std::int64_t y = std::int64_t{cell / columns} + (facing == wire::SOUTH   ? 1
                                                         : facing == wire::NORTH ? -1
                                                                                 : 0);
  if (x < 0 || y < 0 || x >= columns || y >= rows) return std::nullopt;
  return static_cast<int>(y * columns + x);
}

float angle_of(wire::Facing facing) {
  return static_cast<float>(facing - wire::EAST) * std::numbers::pi_v<float> / 2;
}

const Lore::Entry& terrain_at(const wire::Ground& ground, int cell, const Lore& lore) {
  const bool known = cell >= 0 && cell < ground.cells_size() && ground.cells(cell) >= 0 &&
                     ground.cells(cell) < ground.terrains_size();
  return lore.terrain(known ? ground.terrains(ground.cells(cell)) : "");
}

}  // namespace othismos
