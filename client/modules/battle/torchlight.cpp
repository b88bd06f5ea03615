#include "client/modules/battle/torchlight.h"

#include <cmath>

namespace othismos {
namespace {

constexpr Colour by_the_torch{0xFFB050, 0.08F};
constexpr Colour far_from_it{0x0C0810, 0.66F};
constexpr float torch_reach = 6;  // In tiles.

}  // namespace

void paint_torchlight(const BattleField& field, float time) {
  const Board& board = field.board;
  std::vector<Point> torches;
  for (const auto& [id, unit] : field.view.units) {
    if (unit.has_cell() && field.view.sheet(id).side() == 0)
      torches.push_back(board.place(unit.cell()) + Point(0.5F, 0.5F));
  }
  if (torches.empty()) torches.push_back(Point(board.columns, board.rows) * 0.5F);
  const float reach = torch_reach + 0.15F * std::sin(7 * time);
  const auto colour_at = [&](int x, int y) {
    float nearest = reach;
    for (const Point torch : torches) nearest = std::min(nearest, (Point(x, y) - torch).length());
    return mixed(by_the_torch, far_from_it, eased(nearest / reach));
  };
  const Canvas::Clip clip(field.canvas, board.window);
  const Point first = board.tiles_at({board.window.x, board.window.y});
  const Point last = board.tiles_at({board.window.right(), board.window.bottom()});
  for (int y = static_cast<int>(first.y) - 1; y <= static_cast<int>(last.y); ++y) {
    for (int x = static_cast<int>(first.x) - 1; x <= static_cast<int>(last.x); ++x) {
      field.canvas.shade(
          Box(0, 0, board.tile, board.depth()).moved(board.at(Point(x, y))),
          {colour_at(x, y), colour_at(x + 1, y), colour_at(x + 1, y + 1), colour_at(x, y + 1)});
    }
  }
}

}  // namespace othismos
