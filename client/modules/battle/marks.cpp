#include "client/modules/battle/marks.h"

#include <fmt/core.h>

#include "client/modules/battle/bases.h"
#include "client/modules/battle/portents.h"

namespace othismos {
namespace {

// A server may name a cell that is any way off.
constexpr float most_dashes = 200;

// Over the tip, or as near as keeps it on the stage.
void flag_cell(const BattleField& field, int cell, Point tip, const std::string& words,
               Colour colour) {
  const Type type{field.canvas.theme.size(TextSize::small), {}, Align::centre, true, 0.5F};
  const Point size = field.canvas.measure(words, type) + Point(type.size * 1.5F, type.size * 0.8F);
  const Box stage = field.board.window;
  if (!stage.holds(field.board.centre(cell))) return;
  pennant(field.canvas,
          {std::max(stage.x + size.x / 2, std::min(tip.x, stage.right() - size.x / 2)),
           std::max(tip.y, stage.y + size.y)},
          words, colour);
}

void paint_mark(const BattleField& field, const std::string& drawing, Point at, float side,
                Colour tint = {}) {
  field.canvas.place(drawing, field.board.sized(at, side), {}, tint);
}

void paint_facings(const BattleField& field, int unit, wire::Facing chosen) {
  for (const wire::Facing facing : all_facings) {
    const Point way = heading(angle_of(facing));
    const Point at =
        field.spot(unit) + Point(way.x * field.board.tile, way.y * field.board.depth()) * 0.85F;
    field.canvas.place("bases/pointer", field.board.sized(at, facing == chosen ? 30 : 20),
                       Affine::turning(angle_of(facing) - angle_of(wire::SOUTH)).about(at),
                       facing == chosen ? palette::gold : palette::cream.faded(0.7F));
  }
}

void flag_blow(const BattleField& field, int target, const wire::Forecast& odds) {
  constexpr std::array angles{"FRONT", "FLANK", "REAR", "EXPOSED", "HELPLESS"};
  flag_cell(field, field.unit(target).cell(), spot_over(field, target),
            fmt::format("{} {}%", name_in(angles, odds.angle()), odds.hit_percent()),
            palette::wine);
}

void paint_caught(const BattleField& field, const TurnPlan& plan) {
  for (const wire::PowerForecast* odds : plan.caught()) {
    if (odds->hostile() && field.is_ours(odds->unit())) {
      paint_mark(field, "warning", spot_over(field, odds->unit()) - Point(0, field.board.tile / 5),
                 30);
    } else if (odds->has_blow() && plan.aim->targets_size() == 1) {
      flag_blow(field, odds->unit(), odds->blow());
    }
  }
}

void paint_moves(const BattleField& field, const wire::TurnPrompt& prompt) {
  if (prompt.moves().empty()) return;
  std::vector<int> risky;
  for (const int cell : prompt.moves()) {
    if (const auto move = move_to(prompt, cell); move && move->perils() > 0) risky.push_back(cell);
  }
  std::set<int> cells(prompt.moves().begin(), prompt.moves().end());
  cells.insert(field.unit(prompt.unit()).cell());
  // A mark on every tile would say no more than the colour of the line and the route's own flag.
  const bool pinned = std::ssize(risky) == prompt.moves_size();
  paint_region(field.canvas, field.board, cells, palette::cream.faded(0.2F),
               pinned ? palette::ember : palette::cream);
  if (pinned) return;
  for (const int cell : risky)
    paint_mark(field, "bases/risk", field.board.centre(cell), 15, Colour{}.faded(0.75F));
}

void paint_warnings(const BattleField& field, const Move& move) {
  for (const auto& attack : move.free_attacks) {
    paint_mark(field, "warning",
               between(field.board.centre(attack.cell), field.spot(attack.enemy), 0.5F), 26);
  }
  for (const auto* warning : move.warnings) {
    if (warning->has_enemy()) paint_mark(field, "warning", spot_over(field, warning->enemy()), 26);
  }
  if (move.perils() == 0) return;
  const auto count = move.free_attacks.size();
  const std::string attacks = count == 1 ? "FREE ATTACK" : fmt::format("{} FREE ATTACKS", count);
  flag_cell(field, move.cell, field.board.centre(move.cell) - Point(0, field.board.depth() / 3),
            count == 0 ? "BEWARE" : attacks, palette::glaze);
}

// It is broken for what comes from afar. The light edge is for dark ground.
void paint_threat_line(const BattleField& field, Point from, Point to, bool broken) {
  const float tile = field.board.tile;
  const int dashes =
      broken ? 1 + static_cast<int>(std::min(3 * (to - from).length() / tile, most_dashes)) : 1;
  for (int dash = 0; dash < dashes; ++dash) {
    const Point start = between(from, to, ratio(dash, dashes));
    const Point end = between(from, to, ratio(dash, dashes) + ratio(broken ? 0.55F : 1, dashes));
    field.canvas.line(start, end, palette::cream, tile / 12);
    field.canvas.line(start, end, palette::wine, tile / 20);
  }
}

void paint_ring(const BattleField& field, const Performers& performers, int unit,
                const char* drawing) {
  if (const Performer* performer = performer_in(performers, unit)) {
    paint_on_ground(field, drawing, performer->base, performer->girth,
                    field.is_ours(unit) ? palette::laurel : harm_red);
  }
}

}  // namespace

void paint_zones(const BattleField& field) {
  for (const wire::Zone& zone : field.view.zones) {
    const bool ours = zone.side() == our_side(field.table);
    paint_region(field.canvas, field.board, {zone.cells().begin(), zone.cells().end()},
                 ours ? palette::cream.faded(0.3F) : palette::wine.faded(0.28F),
                 ours ? palette::cream : palette::ember);
  }
}

void paint_choices(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan) {
  if (orders.mode() == TurnOrders::Mode::move) return paint_moves(field, orders.prompt());
  paint_region(field.canvas, field.board, orders.reach(), palette::foam.faded(0.16F),
               palette::foam);
  std::set<int> cells = orders.choices();
  if (orders.listing() && plan.power) {
    for (const auto& aim : plan.power->aims()) cells.insert(aim.cell());
  }
  paint_region(field.canvas, field.board, cells, palette::cream.faded(0.2F), palette::gold);
  if (!plan.aim) return;
  paint_region(field.canvas, field.board, {plan.aim->area().begin(), plan.aim->area().end()},
               palette::wine.faded(0.42F), palette::ember);
}

void paint_reach(const BattleField& field, const wire::Danger::Threat& threat) {
  paint_region(field.canvas, field.board, {threat.melee().begin(), threat.melee().end()},
               palette::wine.faded(0.32F), palette::ember);
  for (const int cell : threat.missile())
    paint_mark(field, "bases/shot", field.board.centre(cell), 20);
  for (const int cell : threat.power())
    paint_mark(field, "bases/power", field.board.centre(cell), 17);
}

void paint_threats(const BattleField& field, const Performers& performers,
                   const std::vector<BattleModel::Threat>& threats, int cell) {
  for (const BattleModel::Threat& threat : threats) {
    paint_threat_line(field, field.spot(threat.unit), field.board.centre(cell),
                      threat.by != BattleModel::Threat::By::melee);
    paint_ring(field, performers, threat.unit, "bases/target");
  }
}

void paint_traps(const BattleField& field) {
  for (const wire::Trap& trap : field.view.traps) {
    const Point middle = field.board.centre(trap.cell());
    paint_on_ground(field, "bases/pit", middle);
    field.canvas.place(field.lore.trap(trap.trap()).art(), field.board.sized(middle, 28),
                       Affine::stretching({1, tile_depth}).about(middle), {});
  }
}

void paint_works(const BattleField& field, const SkirmishDeployment& deployment) {
  if (deployment.lifted_work())
    paint_region(field.canvas, field.board, deployment.choices(), palette::sea.faded(0.3F),
                 palette::foam);
  const auto spot = [&](int cell) {
    const float lift = cell == deployment.lifted_work() ? field.board.depth() / 4 : 0;
    return field.board.centre(cell) - Point(0, lift);
  };
  for (const int cell : deployment.works().stakes())
    paint_mark(field, "terrain/stakes", spot(cell), 60);
  for (const int cell : deployment.works().traps()) {
    paint_on_ground(field, "bases/pit", spot(cell));
    paint_mark(field, "icons/trap", spot(cell), 28);
  }
}

void paint_route(const BattleField& field, int unit, const Move& move) {
  constexpr int dots_a_step = 5;
  const Board& board = field.board;
  Point from = field.spot(unit);
  for (const int cell : move.path) {
    for (int dot = 1; dot <= dots_a_step; ++dot)
      paint_mark(field, "bases/step", between(from, board.centre(cell), ratio(dot, dots_a_step)),
                 8);
    from = board.centre(cell);
  }
  paint_on_ground(field, "bases/stop", board.centre(move.cell));
}

void paint_target_rings(const BattleField& field, const Performers& performers,
                        const TurnOrders& orders, const TurnPlan& plan) {
  if (plan.attack) return paint_ring(field, performers, plan.attack->target(), "bases/target");
  if (plan.aim) {
    for (const int target : plan.aim->targets())
      paint_ring(field, performers, target, "bases/target");
    return;
  }
  for (const int cell : orders.choices()) {
    if (const wire::Unit* unit = field.view.unit_at(cell))
      paint_ring(field, performers, unit->id(), "bases/choice");
  }
}

void paint_targets(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan) {
  paint_kindling(field, plan);
  paint_landings(field, plan);
  if (plan.aim) paint_caught(field, plan);
  if (plan.move) paint_warnings(field, *plan.move);
  if (plan.facing) paint_facings(field, orders.prompt().unit(), *plan.facing);
  if (plan.attack) flag_blow(field, plan.attack->target(), plan.attack->forecast());
}

}  // namespace othismos
