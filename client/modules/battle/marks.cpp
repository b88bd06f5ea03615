#include "client/modules/battle/marks.h"

#include <fmt/core.h>

namespace othismos {
namespace {

// Over the cell, or as near as keeps it on the stage.
void flag_cell(const BattleField& field, int cell, const std::string& words, Colour colour) {
  const Type type{field.canvas.theme.size(TextSize::small), {}, Align::centre, true, 0.5F};
  const Point size = field.canvas.measure(words, type) + Point(type.size * 1.5F, type.size * 0.8F);
  const Box stage = field.board.window;
  const Point tip = field.board.box(cell).at(field.board.tile / 2, 0);
  if (!stage.holds(field.board.centre(cell))) return;
  pennant(field.canvas,
          {std::max(stage.x + size.x / 2, std::min(tip.x, stage.right() - size.x / 2)),
           std::max(tip.y, stage.y + size.y)},
          words, colour);
}

void paint_brackets(const BattleField& field, int unit, float opacity) {
  field.canvas.draw("brackets", field.board.sized(field.spot(unit), 96), {Colour{}.faded(opacity)});
}

void paint_facings(const BattleField& field, int unit, wire::Facing chosen) {
  for (const wire::Facing facing : all_facings) {
    const Point spot = field.spot(unit) + heading(angle_of(facing)) * (field.board.tile / 4);
    const Colour tint = facing == chosen ? palette::gold : Colour{}.faded(0.5F);
    field.canvas.draw("wedge-cream", field.board.sized(spot, 96), {tint, angle_of(facing)});
  }
}

void paint_caught(const BattleField& field, const TurnPlan& plan) {
  for (const int target : plan.aim->targets()) paint_brackets(field, target, 1);
  for (const wire::PowerForecast& odds : plan.power->forecasts()) {
    const bool caught = std::ranges::count(plan.aim->targets(), odds.unit()) > 0;
    if (!caught || !odds.hostile() || !field.is_ours(odds.unit())) continue;
    const Point corner = field.spot(odds.unit()) + Point(0.3F, -0.3F) * field.board.tile;
    field.canvas.draw("warning", field.board.sized(corner, 34));
  }
}

void paint_moves(const BattleField& field, const wire::TurnPrompt& prompt) {
  if (prompt.moves().empty()) return;
  std::set<int> cells(prompt.moves().begin(), prompt.moves().end());
  cells.insert(field.unit(prompt.unit()).cell());
  paint_region(field.canvas, field.board, cells, palette::cream.faded(0.6F), palette::cream);
  for (const int cell : prompt.moves()) {
    const bool safe = move_to(prompt, cell).value().free_attacks.empty();
    field.canvas.draw(safe ? "diamond" : "spark",
                      field.board.sized(field.board.centre(cell), safe ? 10 : 16),
                      {safe ? palette::umber.faded(0.7F) : palette::wine});
  }
}

void paint_warnings(const BattleField& field, const Move& move) {
  for (const auto& attack : move.free_attacks) {
    const Point between_them =
        between(field.board.centre(attack.cell), field.spot(attack.enemy), 0.5F);
    field.canvas.draw("warning", field.board.sized(between_them, 32));
  }
  if (move.free_attacks.empty()) return;
  const auto count = move.free_attacks.size();
  flag_cell(field, move.cell, count == 1 ? "FREE ATTACK" : fmt::format("{} FREE ATTACKS", count),
            palette::glaze);
}

}  // namespace

void paint_zones(const BattleField& field) {
  for (const wire::Zone& zone : field.view.zones) {
    const bool ours = zone.side() == our_side(field.table);
    paint_region(field.canvas, field.board, {zone.cells().begin(), zone.cells().end()},
                 ours ? palette::cream.faded(0.55F) : palette::wine.faded(0.3F),
                 ours ? palette::cream : palette::wine);
  }
}

void paint_choices(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan) {
  if (orders.mode() == TurnOrders::Mode::move) return paint_moves(field, orders.prompt());
  paint_region(field.canvas, field.board, orders.reach(), palette::foam.faded(0.4F), palette::foam);
  std::set<int> cells = orders.choices();
  if (orders.listing() && plan.power) {
    for (const auto& aim : plan.power->aims()) cells.insert(aim.cell());
  }
  paint_region(field.canvas, field.board, cells, palette::cream.faded(0.5F), palette::gold);
  if (!plan.aim) return;
  paint_region(field.canvas, field.board, {plan.aim->area().begin(), plan.aim->area().end()},
               palette::wine.faded(0.45F), palette::ember);
}

void paint_reach(const BattleField& field, const wire::Danger::Threat& threat) {
  paint_region(field.canvas, field.board, {threat.melee().begin(), threat.melee().end()},
               palette::wine.faded(0.35F), palette::ember);
  for (const int cell : threat.missile()) {
    const Point corner = field.board.box(cell).at(field.board.tile * 0.2F, field.board.tile * 0.2F);
    field.canvas.draw("dot", field.board.sized(corner, 11), {palette::wine});
  }
}

void paint_threats(const BattleField& field, const std::vector<BattleModel::Threat>& threats,
                   int cell) {
  const Board& board = field.board;
  const Point to = board.centre(cell);
  for (const BattleModel::Threat& threat : threats) {
    const Point from = field.spot(threat.unit);
    // A shot's is broken.
    const int dashes =
        threat.melee ? 1 : 1 + static_cast<int>(3 * (to - from).length() / board.tile);
    for (int dash = 0; dash < dashes; ++dash) {
      const float end = ratio(dash, dashes) + ratio(threat.melee ? 1 : 0.55F, dashes);
      field.canvas.line(between(from, to, ratio(dash, dashes)), between(from, to, end),
                        palette::wine, board.tile / 16);
    }
    field.canvas.draw("ring", board.sized(from, 96), {palette::ember});
  }
}

void paint_traps(const BattleField& field) {
  for (const wire::Trap& trap : field.view.traps) {
    const Lore::Entry& entry = field.lore.trap(trap.trap());
    field.canvas.draw(entry.art(), field.board.sized(field.board.centre(trap.cell()), 40));
  }
}

void paint_route(const BattleField& field, int unit, const Move& move) {
  const Board& board = field.board;
  const Point end = board.centre(move.cell);
  Point from = field.spot(unit);
  for (const int cell : move.path) {
    for (int dot = 0; dot < 5; ++dot) {
      const Point place = between(from, board.centre(cell), ratio(dot, 5));
      if ((place - end).length() < board.tile / 2) continue;
      field.canvas.draw("dot", board.sized(place, 8), {palette::wine});
    }
    from = board.centre(cell);
  }
  field.paint_medallion(unit, board.sized(end, 64), {Colour{}.faded(0.5F)});
  field.canvas.draw("ghost-ring", board.sized(end, 64));
}

void paint_targets(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan) {
  if (!plan.attack && !plan.aim) {
    for (const int cell : orders.choices()) {
      if (const wire::Unit* unit = field.view.unit_at(cell))
        paint_brackets(field, unit->id(), 0.55F);
    }
  }
  if (plan.aim) paint_caught(field, plan);
  if (plan.move) paint_warnings(field, *plan.move);
  if (plan.facing) paint_facings(field, orders.prompt().unit(), *plan.facing);
  if (!plan.attack) return;
  constexpr std::array angles{"FRONT", "FLANK", "REAR", "EXPOSED", "HELPLESS"};
  const wire::Forecast& odds = plan.attack->forecast();
  paint_brackets(field, plan.attack->target(), 1);
  flag_cell(field, field.unit(plan.attack->target()).cell(),
            fmt::format("{} {}%", name_in(angles, odds.angle()), odds.hit_percent()),
            palette::wine);
}

}  // namespace othismos
