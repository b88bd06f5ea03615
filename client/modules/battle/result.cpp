#include "client/modules/battle/result.h"

#include <fmt/core.h>

namespace othismos {
namespace {

void paint_side(const Field& field, Box room, int side, const wire::SkirmishResult::Side& outcome) {
  Canvas& canvas = field.canvas;
  canvas.text(side_name(field.table, side), room.take(28).at(0, 12),
              {20, palette::clay, Align::left, true, 0, room.width});
  const int units = outcome.standing() + outcome.fallen() + outcome.fled();
  const float height = std::min(42.F, ratio(172, std::max(1, units)));
  for (const auto& [id, unit] : field.view.units) {
    if (field.view.sheet(id).side() != side) continue;
    constexpr std::array fates{"stands", "fell", "left"};
    const float shade = unit.status() == wire::Unit::STANDING ? 1 : 0.55F;
    const Box row = room.take(height);
    field.paint_medallion(id, row.part(0, 0, height, height), {Colour{}.faded(shade)});
    canvas.text(field.view.sheet(id).name(), row.at(height + 6, height / 2),
                {16, palette::cream.faded(shade), Align::left, true, 0, 130});
    canvas.text(fmt::format("{} · dealt {}",
                            name_in(fates, unit.routed() && unit.status() == wire::Unit::STANDING
                                               ? wire::Unit::FLED
                                               : unit.status()),
                            unit.damage_dealt()),
                row.at(row.width, height / 2), {15, palette::cream.faded(shade), Align::right});
  }
  if (outcome.experience() == 0) return;
  canvas.text(fmt::format("Each survivor gains {} experience and {}.", outcome.experience(),
                          describe(outcome.loot())),
              result_box.at(358, 354), {17, palette::gold, Align::centre, false, 0, 680});
}

}  // namespace

void add_to_saga(Saga& saga, const wire::SkirmishCue& cue, const SkirmishView& view) {
  if (cue.has_began()) saga.begin();
  if (!view.zones.empty()) return;
  std::array<int, 2> health{};
  for (const auto& [id, unit] : view.units) {
    if (unit.status() == wire::Unit::STANDING)
      health[view.sheet(id).side() == 0 ? 0 : 1] += unit.health();
  }
  saga.note_health(health);
  saga.note_blow(view.sheet(cue.struck().unit()).name(), view.sheet(cue.struck().target()).name(),
                 cue.struck().damage());
  const wire::Sheet& lost = view.sheet(cue.has_fled() ? cue.fled().unit() : cue.fell().unit());
  if (cue.has_fell() || cue.has_fled()) saga.note_loss(lost.side(), lost.name(), cue.has_fled());
}

void paint_result(const Field& field) {
  constexpr std::array causes{"{0} held the field", "{0} won the objective", "{1} conceded",
                              "Night parted them"};
  const wire::SkirmishResult& result = field.view.battle.result();
  const Box column = paint_verdict(
      field.canvas, field.table, winner_in(result),
      fmt::format("{}, after {} turns.",
                  cause_in_words(causes, result.cause(), field.table, winner_in(result)),
                  field.view.battle.turn()));
  for (int side = 0; side < result.sides_size(); ++side) {
    paint_side(field, column.across(side, 40), side, result.sides(side));
  }
}

}  // namespace othismos
