#include "client/modules/battle/marks.h"

#include <fmt/core.h>

namespace othismos {
namespace {

// Where a pennant over a cell has its point.
Point peak_of(const Board& board, int cell) { return board.box(cell).at(board.tile / 2, -6); }

void paint_warnings(const Field& field, const Move& move) {
  for (const auto& attack : move.free_attacks) {
    const Point between_them =
        between(field.board.centre(attack.cell), field.spot(attack.enemy), 0.5F);
    field.canvas.draw("warning", field.board.sized(between_them, 32));
  }
  if (move.free_attacks.empty()) return;
  const auto count = move.free_attacks.size();
  pennant(field.canvas, peak_of(field.board, move.cell),
          count == 1 ? "FREE ATTACK" : fmt::format("{} FREE ATTACKS", count), palette::glaze);
}

}  // namespace

void paint_zones(const Field& field) {
  for (const wire::Zone& zone : field.view.zones) {
    const bool ours = zone.side() == our_side(field.table);
    paint_region(field.canvas, field.board, {zone.cells().begin(), zone.cells().end()},
                 ours ? palette::cream.faded(0.55F) : palette::wine.faded(0.3F),
                 ours ? palette::cream : palette::wine);
  }
}

void paint_choices(const Field& field, const Orders& orders, const Plan& plan) {
  const std::set<int> cells = orders.choices(field);
  const bool moving = orders.mode() == Orders::Mode::move;
  paint_region(field.canvas, field.board, cells, palette::cream.faded(moving ? 0.6F : 0.35F),
               moving ? palette::cream : palette::gold);
  if (plan.aim) {
    paint_region(field.canvas, field.board, {plan.aim->area().begin(), plan.aim->area().end()},
                 palette::wine.faded(0.45F), palette::ember);
  }
  if (!moving) return;
  for (const int cell : orders.prompt().moves()) {
    const Move move = move_to(orders.prompt(), cell).value();
    const bool safe = move.free_attacks.empty();
    field.canvas.draw(safe ? "diamond" : "spark",
                      field.board.sized(field.board.centre(move.cell), safe ? 10 : 16),
                      {safe ? palette::umber.faded(0.7F) : palette::wine});
  }
}

void paint_danger(const Field& field, const wire::Danger& danger, std::optional<int> cursor) {
  const auto pointed = [&](const wire::Danger::Threat& threat) {
    return field.unit(threat.unit()).cell() == cursor;
  };
  const bool only_one = std::ranges::any_of(danger.threats(), pointed);
  std::set<int> melee;
  std::set<int> missile;
  for (const wire::Danger::Threat& threat : danger.threats()) {
    if (only_one && !pointed(threat)) continue;
    melee.insert(threat.melee().begin(), threat.melee().end());
    missile.insert(threat.missile().begin(), threat.missile().end());
  }
  paint_region(field.canvas, field.board, melee, palette::wine.faded(0.35F), palette::ember);
  for (const int cell : missile) {
    const Point corner = field.board.box(cell).at(field.board.tile * 0.2F, field.board.tile * 0.2F);
    field.canvas.draw("dot", field.board.sized(corner, 11), {palette::wine});
  }
}

void paint_traps(const Field& field) {
  for (const wire::Trap& trap : field.view.traps) {
    const Lore::Entry& entry = field.lore.trap(trap.trap());
    field.canvas.draw(entry.art(), field.board.sized(field.board.centre(trap.cell()), 40));
    field.ui.tip(field.board.box(trap.cell()), describe(entry));
  }
}

void paint_route(const Field& field, int unit, const Move& move) {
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

void paint_targets(const Field& field, const Orders& orders, const Plan& plan) {
  const Board& board = field.board;
  const auto bracket = [&](int unit, float opacity) {
    field.canvas.draw("brackets", board.sized(field.spot(unit), 96), {Colour{}.faded(opacity)});
  };
  if (orders.mode() == Orders::Mode::move && !plan.attack) {
    std::set<int> targets;
    for (const auto& option : orders.prompt().attacks()) targets.insert(option.target());
    for (const int target : targets) bracket(target, 0.55F);
  }
  if (orders.mode() != Orders::Mode::move) {
    for (const int cell : orders.choices(field)) {
      if (const wire::Unit* unit = field.view.unit_at(cell)) bracket(unit->id(), 0.55F);
    }
  }
  if (plan.aim) {
    for (const int target : plan.aim->targets()) bracket(target, 1);
  }
  if (plan.move) paint_warnings(field, *plan.move);
  if (plan.attack) {
    const wire::Forecast& odds = plan.attack->forecast();
    bracket(plan.attack->target(), 1);
    pennant(
        field.canvas, peak_of(board, field.unit(plan.attack->target()).cell()),
        fmt::format("{} {}%", capitals(name_in(angle_names, odds.angle())), odds.hit_percent()));
  }
  if (!plan.facing) return;
  for (const wire::Facing facing : all_facings) {
    const Point spot =
        field.spot(orders.prompt().unit()) + heading(angle_of(facing)) * (board.tile / 4);
    const Colour tint = facing == plan.facing ? palette::gold : Colour{}.faded(0.5F);
    field.canvas.draw("wedge-cream", board.sized(spot, 96), {tint, angle_of(facing)});
  }
}

}  // namespace othismos
