#include "client/modules/battle/forecast.h"

#include <fmt/format.h>

#include "client/modules/match/match_module.h"
#include "client/modules/match/scroll.h"

namespace othismos {
namespace {

std::string reckoning(const Field& field, const wire::Forecast& odds) {
  const wire::Sheet& striker = field.view.sheet(field.view.battle.active());
  const std::string& weapon = odds.missile() ? striker.missile() : striker.melee();
  if (odds.angle() == wire::HELPLESS)
    return "No die is rolled, and the blow does its most.\n" + weapon;
  return fmt::format(
      "A d20 of {} or more hits: to hit {}, less armour class {} and a bonus of {}.\n{}",
      21 - odds.hit_percent() / 5, striker.to_hit(), odds.armour_class(), odds.bonus(), weapon);
}

void paint_attack(const Field& field, Box box, const Plan& plan) {
  Canvas& canvas = field.canvas;
  const wire::Forecast& odds = plan.attack->forecast();
  const wire::Unit& target = field.unit(plan.attack->target());
  const wire::Sheet& sheet = field.view.sheet(target.id());
  const Box room =
      scroll_card(canvas, box, odds.weapon() + " · " + name_in(angle_names, odds.angle()));
  field.paint_medallion(field.view.battle.active(), room.part(-6, 0, 68, 68));
  field.paint_medallion(target.id(), room.part(room.width - 62, 0, 68, 68), {.mirrored = true});
  paint_figure(canvas, room.at(110, 24), fmt::format("{}%", odds.hit_percent()), "to hit",
               palette::glaze);
  paint_figure(canvas, room.at(192, 24), span_of(odds.least(), odds.most()),
               odds.blows() > 1 ? fmt::format("× {} blows", odds.blows()) : "damage",
               palette::wine);

  paint_loss(canvas, room.part(0, 72, room.width, 31),
             {sheet.name(), target.health(), sheet.max_health(), odds.least(),
              odds.most() * odds.blows(), odds.kill().ways() > 0 ? percent_of(odds.kill()) : ""});

  field.ui.explain(forecast_note, reckoning(field, odds));
  std::vector<std::string> notes(odds.notes().begin(), odds.notes().end());
  if (plan.move && !plan.move->free_attacks.empty()) notes.emplace_back("Free attack on the way");
  if (plan.stands > 1) notes.emplace_back("Tab or wheel: another tile");
  canvas.paragraph(fmt::to_string(fmt::join(notes, " · ")), room.part(0, 105, room.width, 36),
                   {13, palette::glaze});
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
