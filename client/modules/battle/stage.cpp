#include "client/modules/battle/stage.h"

#include "client/modules/battle/effects.h"
#include "client/modules/battle/marks.h"
#include "client/modules/battle/tokens.h"

namespace othismos {
namespace {

void paint_cursor(const BattleField& field, int cell) {
  const float thickness = field.board.tile / 16;
  field.canvas.frame(field.board.box(cell), palette::glaze, thickness * 1.25F);
  field.canvas.frame(field.board.box(cell).inset(thickness / 4), palette::gold, thickness * 0.7F);
}

// An ally's is faint, since it may yet stand elsewhere.
void paint_intended(const BattleField& field, const BattleModel& model) {
  for (const auto& [unit, cell] : model.intended_places()) {
    const bool lifted = model.deployment() && model.deployment()->lifted() == unit;
    const Point spot = field.board.centre(cell) - Point(0, lifted ? field.board.tile / 8 : 0);
    if (lifted) field.canvas.draw("ring", field.board.sized(spot, 96));
    const Colour tint = Colour{}.faded(field.is_an_allys(unit) ? 0.55F : 1);
    paint_token(field, field.unit(unit), {spot, field.unit(unit).facing(), tint});
  }
}

}  // namespace

void paint_battle(const BattleField& field, const BattleModel& model, const StageLook& look) {
  Canvas& canvas = field.canvas;
  const wire::Ground& ground = field.view.ground;
  const TurnPlan plan = model.plan();
  const wire::Danger::Threat* reach = look.danger && !plan.power ? model.pointed_threat() : nullptr;
  const Landscape land{field.board, ground, field.lore, look.time};
  paint_land(canvas, land);
  paint_zones(field);
  if (reach) {
    paint_reach(field, *reach);
  } else if (model.orders()) {
    paint_choices(field, *model.orders(), plan);
  }
  paint_uprights(canvas, land, {});
  paint_goals(canvas, field.board, ground);
  paint_traps(field);
  if (look.danger) {
    if (const auto at_risk = model.tile_at_risk())
      paint_threats(field, model.threats_to(*at_risk), *at_risk);
  }
  if (plan.move) paint_route(field, field.view.battle.active(), *plan.move);
  if (const auto cursor = model.cursor(); cursor && look.cursor) paint_cursor(field, *cursor);
  paint_tokens(field, look.beat, plan.facing);
  paint_intended(field, model);
  if (look.beat) paint_effect(field, *look.beat);
  if (model.orders()) paint_targets(field, *model.orders(), plan);
}

std::vector<Spot> battle_spots(const Board& board, const BattleModel& model, bool danger) {
  std::vector<Spot> spots;
  const auto add = [&](const std::string& name, int cell) {
    if (board.window.holds(board.centre(cell)))
      spots.push_back({name, board.box(cell).within(board.window)});
  };
  const auto add_cells = [&](const std::string& kind, const auto& cells) {
    for (const int cell : cells) add(kind + std::to_string(cell), cell);
  };
  const SkirmishView& view = model.view();
  for (int cell = 0; cell < board.columns * board.rows; ++cell)
    add("cell:" + std::to_string(cell), cell);
  for (const auto& [id, unit] : view.units) {
    if (unit.has_cell() && unit.status() == wire::Unit::STANDING)
      add("unit:" + std::to_string(id), unit.cell());
  }
  for (const auto& [id, cell] : model.intended_places()) add("unit:" + std::to_string(id), cell);
  if (const auto cursor = model.cursor()) add("cursor", *cursor);
  add_cells("choice:", model.choices());
  if (model.orders()) add_cells("reach:", model.orders()->reach());
  if (!danger) return spots;
  if (const auto* threat = model.pointed_threat()) add_cells("danger:", threat->melee());
  for (const auto& threat : model.threats_to(model.tile_at_risk().value_or(-1)))
    add("threat:" + std::to_string(threat.unit), unit_in(view, threat.unit).cell());
  return spots;
}

}  // namespace othismos
