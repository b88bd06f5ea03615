#include "client/modules/battle/forecast.h"

#include <fmt/format.h>

#include "client/modules/match/match_module.h"
#include "client/modules/match/scroll.h"

namespace othismos {
namespace {

std::string sum_of(const wire::Forecast& odds, const wire::Sheet& striker) {
  if (odds.angle() == wire::HELPLESS) return "";
  return fmt::format("d20, armour {:+} and bonus {:+} must reach {}", odds.armour_class(),
                     odds.bonus(), striker.to_hit());
}

void paint_attack(const Field& field, Box box, const Plan& plan) {
  const wire::Forecast& odds = plan.attack->forecast();
  const wire::Sheet& striker = field.view.sheet(field.view.battle.active());
  const wire::Sheet& target = field.view.sheet(plan.attack->target());
  std::vector<std::string> notes(odds.notes().begin(), odds.notes().end());
  if (plan.move && !plan.move->free_attacks.empty()) notes.emplace_back("Free attack on the way");
  if (plan.stands > 1) notes.emplace_back("Tab or wheel: another tile");
  notes.push_back(odds.missile() ? striker.missile() : striker.melee());
  paint_prospect(
      field.canvas,
      scroll_card(field.canvas, box, odds.weapon() + " · " + name_in(angle_names, odds.angle())),
      {.striker_art = striker.art(),
       .target_art = target.art(),
       .target = target.name(),
       .health = field.unit(target.unit()).health(),
       .most_health = target.max_health(),
       .hit_percent = odds.hit_percent(),
       .blows = odds.blows(),
       .least = odds.least(),
       .most = odds.most(),
       .kill = odds.kill(),
       .sum = sum_of(odds, striker),
       .notes = notes});
}

std::string outlook(const Field& field, const wire::PowerForecast& odds) {
  std::vector<std::string> parts;
  if (odds.most() > 0) parts.push_back("−" + span_of(odds.least(), odds.most()));
  if (odds.most_healing() > 0)
    parts.push_back("+" + span_of(odds.least_healing(), odds.most_healing()));
  if (odds.has_inflicts())
    parts.push_back(field.lore.condition(odds.inflicts().condition()).name());
  if (odds.resist_percent() > 0) parts.push_back(fmt::format("resists {}%", odds.resist_percent()));
  if (odds.save_percent() > 0) {
    parts.push_back(
        fmt::format("{} {}%", odds.save_halves() ? "halves" : "saves", odds.save_percent()));
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

void paint_outlooks(const Field& field, Box box, const Plan& plan) {
  const Lore::Entry& spell = field.lore.spell(plan.power->id());
  const Lore::Entry& entry = spell.id().empty() ? field.lore.ware(plan.power->id()) : spell;
  Box room = scroll_card(field.canvas, box, entry.name());
  if (!plan.aim || plan.aim->targets().empty()) {
    room.take(field.canvas.paragraph(entry.text(), room.moved({0, 4}), {16, palette::glaze}) + 10);
    room.take(field.canvas.paragraph(entry.figures(), room, {14, palette::glaze}) + 4);
    field.canvas.paragraph("Choose a lit tile. Esc goes back.", room,
                           {15, palette::wine, Align::left, true});
    return;
  }
  const float height = std::min(32.F, ratio(room.height, plan.aim->targets_size()));
  for (const wire::PowerForecast& odds : plan.power->forecasts()) {
    if (std::ranges::count(plan.aim->targets(), odds.unit()) == 0) continue;
    const Box row = room.take(height);
    const bool friendly_fire = odds.hostile() && field.livery(odds.unit()) == Livery::ours;
    const Type type{std::min(14.F, height), friendly_fire ? palette::wine : palette::glaze};
    field.paint_medallion(odds.unit(), row.part(-6, 0, height, height));
    field.canvas.text((friendly_fire ? "Our " : "") + field.view.sheet(odds.unit()).name(),
                      row.at(height - 2, height / 2),
                      {type.size, type.colour, Align::left, true, 0, 78});
    field.canvas.text(outlook(field, odds), row.at(row.width, height / 2),
                      {type.size, type.colour, Align::right, false, 0, 192});
  }
}

void paint_breaking_off(const Field& field, Box box, const Move& move) {
  Box room = scroll_card(field.canvas, box, "Breaking off", palette::glaze);
  field.canvas.text("Each of these gets a free attack:", room.take(24).at(0, 12),
                    {15, palette::glaze});
  const float height = std::min(36.F, ratio(room.height, move.free_attacks.size()));
  for (const auto& attack : move.free_attacks) {
    const Box row = room.take(height);
    const wire::Forecast& odds = *attack.forecast;
    field.paint_medallion(attack.enemy, row.part(-4, 0, height, height));
    field.canvas.text(field.view.sheet(attack.enemy).name(), row.at(height + 2, height / 2),
                      {15, palette::glaze, Align::left, true, 0, 120});
    field.canvas.text(
        fmt::format("{}% for {}", odds.hit_percent(), span_of(odds.least(), odds.most())),
        row.at(row.width, height / 2), {17, palette::wine, Align::right, true});
  }
}

void paint_tile(const Field& field, Box room, int cell) {
  const wire::Ground& ground = field.view.ground;
  const Lore::Entry& terrain = terrain_at(ground, cell, field.lore);
  const char* mark = std::ranges::count(ground.exits(), cell) > 0     ? " · exit"
                     : std::ranges::count(ground.shrines(), cell) > 0 ? " · scores"
                                                                      : "";
  const Box picture = room.part(0, 6, 56, 56);
  field.canvas.draw(terrain.floor(), picture);
  field.canvas.draw(terrain.art(), picture);
  field.canvas.frame(picture, palette::glaze, 1);
  field.canvas.text(terrain.name() + mark, room.at(68, 16),
                    {18, palette::glaze, Align::left, true});
  field.canvas.paragraph(terrain.figures(), room.part(68, 28, room.width - 68, 40),
                         {14, palette::glaze});
}

}  // namespace

void paint_forecast(const Field& field, Box box, const Plan& plan, std::optional<int> cursor,
                    const std::string& hint) {
  if (plan.attack) return paint_attack(field, box, plan);
  if (plan.power) return paint_outlooks(field, box, plan);
  if (plan.move && !plan.move->free_attacks.empty())
    return paint_breaking_off(field, box, *plan.move);

  const int movement = field.unit(field.view.battle.active()).movement();
  const std::string title = plan.move ? fmt::format("Move · {} of {}", plan.move->cost, movement)
                            : plan.facing ? "Facing"
                                          : "The field";
  const Box room = scroll_card(field.canvas, box, title, palette::umber);
  if (cursor) {
    paint_tile(field, room, *cursor);
  } else {
    field.canvas.paragraph(field.view.ground.text(), room.part(0, 4, room.width, 76),
                           {15, palette::glaze});
  }
  field.canvas.paragraph(hint, room.part(0, 86, room.width, 60),
                         {16, palette::wine, Align::left, true});
}

}  // namespace othismos
