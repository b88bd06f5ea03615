#include "client/modules/battle/pointing.h"

#include "client/modules/battle/context.h"
#include "client/modules/battle/performers.h"

namespace othismos {
namespace {

bool is_on_board(const wire::Unit& unit) {
  return unit.has_cell() && unit.status() == wire::Unit::STANDING;
}

// Less than its whole body, so that the tiles behind show on both sides of it and over it.
Box trunk_of(const wire::Sheet& sheet, Point feet, const Board& board, const Lore& lore) {
  const Box body = body_of(*figure_of(sheet, lore), sheet, board, feet);
  return body.part(0.15F * body.width, 0.1F * body.height, 0.7F * body.width, 0.9F * body.height);
}

}  // namespace

Sighting sighting_at(Point point, const Board& board, const BattleModel& model, const Lore& lore) {
  Sighting seen{.cell = board.cell_at(point)};
  int nearest = -1;
  for (const auto& [id, unit] : model.view().units) {
    if (!is_on_board(unit)) continue;
    if (model.view().covers(unit, seen.cell.value_or(-1))) seen.on_tile = id;
    if (unit.cell() <= nearest) continue;
    const Point feet = board.at(middle_of(model.view(), unit, unit.cell()));
    if (!trunk_of(model.view().sheet(id), feet, board, lore).holds(point)) continue;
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
  return is_on_board(unit) ? MeantCell{model.view().nearest_cell(unit, cell)}
                           : MeantCell{seen.cell, false};
}

}  // namespace othismos
