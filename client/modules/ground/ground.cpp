#include "client/modules/ground/ground.h"

#include <numbers>

namespace othismos {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

// A strip along one side of a tile, long enough to meet its neighbours at the corners.
Box edge_of(Box tile, wire::Facing side, float thickness) {
  const Box outer = tile.inset(-thickness / 2);
  if (side == wire::NORTH || side == wire::SOUTH) {
    return outer.part(0, side == wire::SOUTH ? tile.height : 0, outer.width, thickness);
  }
  return outer.part(side == wire::EAST ? tile.width : 0, 0, thickness, outer.height);
}

std::vector<int> cells_in_sight(const Board& board) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.columns * board.rows; ++cell) {
    if (board.window.inset(-board.tile).holds(board.centre(cell))) cells.push_back(cell);
  }
  return cells;
}

// These floors lie at another height than their neighbours, so they are given a bank.
bool has_bank(const std::string& floor) {
  return floor.ends_with("water") || floor.ends_with("wall") || floor.ends_with("chasm");
}

bool is_way(const std::string& floor) {
  return floor.ends_with("road") || floor.ends_with("bridge");
}

void paint_floors(Canvas& canvas, const Board& board, const wire::Ground& ground,
                  const Lore& lore) {
  const auto floor_of = [&](std::optional<int> cell) {
    return terrain_at(ground, cell.value_or(-1), lore).floor();
  };
  const std::vector<int> cells = cells_in_sight(board);
  for (const int cell : cells) {
    const auto ways = [&](wire::Facing one, wire::Facing other) {
      return std::ranges::count_if(std::array{one, other}, [&](wire::Facing side) {
        return is_way(floor_of(board.beside(cell, side)));
      });
    };
    const bool runs_south = is_way(floor_of(cell)) && ways(wire::NORTH, wire::SOUTH) > 0 &&
                            ways(wire::EAST, wire::WEST) == 0;
    canvas.draw(floor_of(cell), board.box(cell), {.angle = runs_south ? quarter_turn : 0});
  }
  for (const int cell : cells) {
    const Box tile = board.box(cell);
    if (has_bank(floor_of(cell))) continue;
    if ((cell % board.columns + cell / board.columns) % 2 == 1) {
      canvas.fill(tile, palette::wine.faded(0.05F));
    }
    canvas.fill(tile.part(0, 0, tile.width, 1), palette::glaze.faded(0.12F));
    canvas.fill(tile.part(0, 0, 1, tile.height), palette::glaze.faded(0.12F));
  }
  for (const int cell : cells) {
    for (const wire::Facing side : all_facings) {
      const auto next = board.beside(cell, side);
      if (!next || !has_bank(floor_of(cell)) || floor_of(next) == floor_of(cell)) continue;
      canvas.fill(edge_of(board.box(cell), side, board.tile / 22), palette::glaze);
    }
  }
}

void paint_props(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore) {
  for (const int cell : cells_in_sight(board)) {
    const Lore::Entry& terrain = terrain_at(ground, cell, lore);
    const int luck = cell * 7919 % 101;
    if (terrain.art().empty() && terrain.floor().ends_with("open") && luck < 14) {
      const Point shift(luck % 5 - 2, -(luck % 3));
      canvas.draw("tuft", board.box(cell).moved(shift * (board.tile / 9)));
    }
    canvas.draw(terrain.art(), board.box(cell));
  }
}

}  // namespace

bool prepare_land(Canvas& /*canvas*/, const Landscape& /*land*/) { return true; }

void paint_land(Canvas& canvas, const Landscape& land) {
  paint_floors(canvas, land.board, land.ground, land.lore);
}

void paint_uprights(Canvas& canvas, const Landscape& land, std::vector<Upright> uprights) {
  paint_props(canvas, land.board, land.ground, land.lore);
  std::ranges::stable_sort(uprights, {}, [](const Upright& one) { return one.feet.y; });
  for (const Upright& one : uprights) one.paint(1);
}

void paint_map_picture(Canvas& canvas, Box box, const wire::Ground& ground, const Lore& lore) {
  const Canvas::Clip clip(canvas, box);
  const Board board = Board::fitted(ground, box);
  paint_land(canvas, {board, ground, lore});
  paint_uprights(canvas, {board, ground, lore}, {});
  paint_goals(canvas, board, ground);
}

void paint_goals(Canvas& canvas, const Board& board, const wire::Ground& ground) {
  for (const int cell : ground.exits()) canvas.draw("exit", board.box(cell));
  for (const int cell : ground.shrines()) {
    canvas.frame(board.box(cell).inset(2), palette::gold, board.tile / 22);
  }
}

void paint_region(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour wash,
                  Colour line) {
  for (const int cell : cells) canvas.fill(board.box(cell).inset(1), wash);
  for (const auto& [thickness, colour] : {std::pair{5.F, palette::glaze}, {3.F, line}}) {
    for (const int cell : cells) {
      for (const wire::Facing side : all_facings) {
        if (cells.contains(board.beside(cell, side).value_or(-1))) continue;
        canvas.fill(edge_of(board.box(cell), side, thickness), colour);
      }
    }
  }
}

}  // namespace othismos
