// What is marked on the land tile by tile.
#include "client/modules/ground/ground.h"

namespace othismos {
namespace {

// A strip along one side of a tile, long enough to meet its neighbours at the corners.
Box edge_of(Box tile, wire::Facing side, float thickness) {
  const Box outer = tile.inset(-thickness / 2);
  if (side == wire::NORTH || side == wire::SOUTH) {
    return outer.part(0, side == wire::SOUTH ? tile.height : 0, outer.width, thickness);
  }
  return outer.part(side == wire::EAST ? tile.width : 0, 0, thickness, outer.height);
}

void paint_line_round(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour line,
                      float width) {
  const Colour edging = mixed(palette::umber, line, 0.1F).faded(line.opacity);
  for (const auto& [thickness, colour] : {std::pair{width * 1.8F, edging}, {width, line}}) {
    for (const int cell : cells) {
      for (const wire::Facing side : all_facings) {
        const auto next = board.beside(cell, side);
        if (!next || !cells.contains(*next))
          canvas.fill(edge_of(board.box(cell), side, thickness), colour);
      }
    }
  }
}

wire::Facing way_out(const Board& board, int cell) {
  const Point at = board.place(cell);
  const std::array distances{at.y, ratio(board.columns - 1, 1) - at.x,
                             ratio(board.rows - 1, 1) - at.y, at.x};
  return all_facings[std::ranges::min_element(distances) - distances.begin()];
}

}  // namespace

void paint_goals(Canvas& canvas, const Board& board, const wire::Ground& ground) {
  for (const int cell : ground.exits()) {
    const Point centre = board.centre(cell);
    const Affine lying =
        Affine::stretching({1, tile_depth}) * Affine::turning(angle_of(way_out(board, cell)));
    canvas.place("exit", Box::around(centre, board.tile * 0.85F), lying.about(centre), {});
  }
  for (const int cell : ground.shrines()) {
    const Point centre = board.centre(cell);
    canvas.fill(board.box(cell), palette::gold.faded(0.16F));
    canvas.place("effects/wreath", Box::around(centre, board.tile * 0.7F),
                 Affine::stretching({1, tile_depth}).about(centre), palette::gold.faded(0.55F));
    // Where there is no shrine to hold, the tile has something to be carried off.
    if (ground.objective() == wire::ESCAPE) canvas.draw("relic", board.sized(centre, 56));
  }
  paint_line_round(canvas, board, {ground.shrines().begin(), ground.shrines().end()}, palette::gold,
                   board.tile / 26);
}

void paint_region(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour wash,
                  Colour line) {
  const Colour grid = palette::umber.faded(0.26F * line.opacity);
  for (const int cell : cells) {
    const Box tile = board.box(cell);
    canvas.fill(tile, wash);
    if (cells.contains(board.beside(cell, wire::NORTH).value_or(-1)))
      canvas.fill(tile.part(0, 0, tile.width, 1), grid);
    if (cells.contains(board.beside(cell, wire::WEST).value_or(-1)))
      canvas.fill(tile.part(0, 0, 1, tile.height), grid);
  }
  paint_line_round(canvas, board, cells, line, 2);
}

}  // namespace othismos
