#include "client/modules/battle/pointing.h"

#include "client/modules/battle/context.h"

namespace othismos {
namespace {

bool is_on_board(const wire::Unit& unit) {
  return unit.has_cell() && unit.status() == wire::Unit::STANDING;
}

// Narrower than its tile, so that the tile behind shows on both sides.
Box trunk_on(const Board& board, int cell) {
  const Point feet = board.centre(cell);
  return {feet.x - board.tile / 4, feet.y - board.stature(), board.tile / 2, board.stature()};
}

}  // namespace

Sighting sighting_at(Point point, const Board& board, const BattleModel& model) {
  Sighting seen{.cell = board.cell_at(point)};
  int nearest = -1;
  for (const auto& [id, unit] : model.view().units) {
    if (!is_on_board(unit)) continue;
    if (unit.cell() == seen.cell) seen.on_tile = id;
    if (unit.cell() <= nearest || !trunk_on(board, unit.cell()).holds(point)) continue;
    nearest = unit.cell();
    seen.in_front = id;
  }
  if (const auto& beat = model.scene().beat(); beat && seen.cell)
    seen.walked_over = std::ranges::count(beat->cue.moved().path(), *seen.cell) > 0;
  return seen;
}

MeantCell cell_meant(const Sighting& seen, const BattleModel& model) {
  if (model.orders() && model.orders()->mode() == TurnOrders::Mode::face) return {seen.cell};
  const int cell = seen.cell.value_or(-1);
  const std::optional<int> id =
      seen.on_tile || model.choices().contains(cell) ? seen.on_tile : seen.in_front;
  if (!id) return {seen.cell, !seen.walked_over && !model.view().unit_at(cell)};
  const wire::Unit& unit = unit_in(model.view(), *id);
  return is_on_board(unit) ? MeantCell{unit.cell()} : MeantCell{seen.cell, false};
}

}  // namespace othismos
