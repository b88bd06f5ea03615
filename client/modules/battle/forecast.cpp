#include "client/modules/battle/forecast.h"

#include <fmt/format.h>

#include "client/modules/battle/field.h"
#include "client/modules/battle/outlook.h"
#include "client/modules/battle/unit_card.h"
#include "client/modules/ground/board.h"
#include "client/modules/match/forecast_card.h"

namespace othismos {
namespace {

Element card_lines(Elements lines) { return column(std::move(lines)).gap(Space::tight); }
Element card_advice(std::string words) { return card_text(std::move(words), palette::wine, true); }

Element landing_lines(const BattleContext& battle, const TurnPlan& plan) {
  Elements lines;
  for (const wire::Landing* landing : plan.landings()) {
    const std::string words = landing_in_words(battle, *landing);
    lines.push_back(landing->harm().empty() ? card_text(words) : card_advice(words));
  }
  return lines.empty() ? Element() : card_lines(std::move(lines));
}

Element warning_lines(const Move& move) {
  Elements lines;
  for (const auto* warning : move.warnings) lines.push_back(card_advice(warning->text() + "."));
  return lines.empty() ? Element() : card_lines(std::move(lines));
}

Element attack_forecast(const BattleContext& battle, const TurnPlan& plan, Element danger) {
  const wire::Forecast& odds = plan.attack->forecast();
  const wire::Sheet& striker = battle.view.sheet(plan.actor);
  const wire::Sheet& target = battle.view.sheet(plan.attack->target());
  std::vector<std::string> notes(odds.notes().begin(), odds.notes().end());
  if (plan.move && !plan.move->free_attacks.empty()) notes.emplace_back("Free attack on the way");
  notes.push_back(odds.missile() ? striker.missile() : striker.melee());
  std::erase(notes, "");
  const std::string sum = fmt::format("d20 {:+} armour {:+} bonus ≥ {}", odds.armour_class(),
                                      odds.bonus(), striker.to_hit());
  const auto likeness = [&battle](int unit, bool mirrored) {
    return [battle, unit, mirrored](Canvas& canvas, Box box) {
      paint_unit_medallion(canvas, battle, unit, box, {.mirrored = mirrored});
    };
  };
  const Prospect blow{.target = target.name(),
                      .health = battle.unit(target.unit()).health(),
                      .most_health = target.max_health(),
                      .hit_percent = odds.hit_percent(),
                      .blows = odds.blows(),
                      .least = odds.least(),
                      .most = odds.most(),
                      .kill = odds.kill(),
                      .sum = odds.angle() == wire::HELPLESS ? "" : sum,
                      .notes = notes,
                      .striker_likeness = likeness(striker.unit(), false),
                      .target_likeness = likeness(target.unit(), true)};
  return forecast_card(
      odds.weapon() + " · " + name_in(angle_names, odds.angle()),
      card_lines({prospect(blow), landing_lines(battle, plan),
                  plan.move ? warning_lines(*plan.move) : Element(), std::move(danger)}));
}

Element caught_group(const BattleContext& battle, const PowerOutlook::Group& group) {
  const Colour ink = group.friendly_fire ? palette::wine : palette::glaze;
  return row({unit_medallion(battle, group.units.front(), 2_em)
                  .anchor(Anchor::start, Anchor::start),
              column({card_text(group.names, ink, true), card_text(group.words, ink)})
                  .gap(Space::none)
                  .grow()})
      .gap(Space::tight);
}

Element power_forecast(const BattleContext& battle, const TurnOrders& orders,
                       const TurnPlan& plan) {
  const Lore::Entry& entry = battle.lore.entry(plan.power_kind, plan.power->id());
  const PowerOutlook outlook = outlook_of(battle, plan);
  Element lines = card_lines({card_advice(outlook.warning)});
  for (const PowerOutlook::Group& group : outlook.groups) lines.add(caught_group(battle, group));
  lines.add(landing_lines(battle, plan)).add(card_advice(outlook.kindling));
  if (outlook.groups.empty()) {
    lines.add(card_text(entry.text()));
  } else {
    lines.add(rule(palette::clay)).add(card_text(outlook.meaning));
  }
  // The figures also tell of what no forecast does, such as a cure.
  if (!orders.listing()) lines.add(card_text(entry.figures(), palette::umber));
  lines.add(card_text(outlook.cost, palette::glaze, true));
  if (orders.aiming() && !plan.aim)
    lines.add(card_advice("It can't be aimed there: that is too far, out of sight, or no target."));
  lines.add(card_advice(plan.power->closed()));
  return forecast_card(entry.name(), lines);
}

Element perils_of(const BattleContext& battle, const Move& move, Element danger) {
  const bool breaks_off = !move.free_attacks.empty();
  Element lines = card_lines({card_text(breaks_off ? "Each of these gets a free attack:" : "")});
  for (const auto& attack : move.free_attacks) {
    const wire::Forecast& odds = *attack.forecast;
    lines.add(row({unit_medallion(battle, attack.enemy, 2_em),
                   card_text(battle.name(attack.enemy), palette::glaze, true).grow(),
                   card_advice(fmt::format("{}% for {}", odds.hit_percent(),
                                           span_of(odds.least(), odds.most())))}));
  }
  lines.add(warning_lines(move)).add(std::move(danger));
  return forecast_card(breaks_off ? "Breaking off" : "Beware", lines, palette::glaze);
}

// Nothing if no omen lies on the cell.
Element omens_on(const BattleContext& battle, int cell) {
  Elements lines;
  for (const wire::Unit* unit : battle.view.ominous()) {
    if (std::ranges::count(unit->omen().area(), cell) == 0) continue;
    const Lore::Entry& talent = battle.lore.talent(unit->omen().talent());
    lines.push_back(card_advice(
        fmt::format("{} lands here at {} turn, once all who were under it have had one.",
                    talent.name(), possessive(battle.name(unit->id())))));
    lines.push_back(card_text(talent.text()));
    lines.push_back(card_text(talent.figures(), palette::umber));
  }
  return lines.empty() ? Element() : card_lines(std::move(lines));
}

// A hero's talents are many, and are left to its card.
Element habits_of(const BattleContext& battle, int cell, Element danger) {
  const wire::Unit* unit = battle.view.unit_at(cell);
  if (!unit || battle.is_ours(unit->id())) return {};
  const wire::Sheet& sheet = battle.view.sheet(unit->id());
  if (sheet.has_outfit() || sheet.talents().empty()) return {};
  Element lines = card_lines({std::move(danger)});
  for (const std::string& id : sheet.talents()) {
    const Lore::Entry& talent = battle.lore.talent(id);
    lines.add(
        row({picture(talent.art(), 2_em).anchor(Anchor::start, Anchor::start),
             column({card_text(talent.name(), palette::glaze, true), card_text(talent.text())})
                 .gap(Space::none)
                 .grow()})
            .gap(Space::tight));
  }
  return forecast_card(sheet.name(), lines, palette::umber);
}

// Whether there is more to say of it than of the ground that the map has most of.
bool stands_out(const BattleContext& battle, int cell) {
  const wire::Ground& ground = battle.view.ground;
  if (cell < 0 || cell >= ground.cells_size()) return false;
  std::map<int, int> counts;
  int usual = 0;
  for (int each = 0; each < ground.cells_size(); ++each) {
    const int count = ++counts[ground.cells(each)];
    if (count > counts[ground.cells(usual)]) usual = each;
  }
  return terrain_at(ground, cell, battle.lore).figures() !=
             terrain_at(ground, usual, battle.lore).figures() ||
         std::ranges::count(ground.exits(), cell) > 0 ||
         std::ranges::count(ground.shrines(), cell) > 0 ||
         std::ranges::count(battle.view.traps, cell, &wire::Trap::cell) > 0;
}

Element tile_account(const BattleContext& battle, int cell, Element danger) {
  const wire::Ground& ground = battle.view.ground;
  const Lore::Entry& terrain = terrain_at(ground, cell, battle.lore);
  const char* errand = ground.objective() == wire::ESCAPE ? " · the prize" : " · scores";
  const char* mark = std::ranges::count(ground.exits(), cell) > 0     ? " · exit"
                     : std::ranges::count(ground.shrines(), cell) > 0 ? errand
                                                                      : "";
  Element words = card_lines({std::move(danger), card_text(terrain.figures())});
  for (const wire::Trap& trap : battle.view.traps) {
    if (trap.cell() == cell) words.add(card_advice(describe(battle.lore.trap(trap.trap()))));
  }
  return forecast_card(terrain.name() + mark, words, palette::umber);
}

std::string danger_in_words(const BattleContext& battle, const BattleModel& model) {
  if (!model.danger()) return "";
  std::vector<std::string> parts;
  const wire::Danger::Threat* pointed = model.pointed_threat();
  if (pointed) {
    parts.push_back(fmt::format("{} can strike the red tiles{}.", battle.name(pointed->unit()),
                                pointed->missile().empty() ? "" : ", and shoot the dotted ones"));
    if (!pointed->power().empty())
      parts.emplace_back("A spell, a deed or an item may reach the starred ones.");
  }
  if (const auto cell = model.tile_at_risk())
    parts.push_back(threats_in_words(battle, model.threats_to(*cell), pointed ? "you" : "here"));
  if (parts.empty()) return "Point at an enemy for its reach, or at a tile for what threatens it.";
  return sentences(parts);
}

}  // namespace

Element battle_forecast(const BattleContext& battle, const BattleModel& model, bool danger) {
  const TurnPlan plan = model.plan();
  const TurnOrders* orders = model.orders();
  Element threats = card_text(danger ? danger_in_words(battle, model) : "", palette::glaze, true);
  if (plan.attack) return attack_forecast(battle, plan, threats);
  if (plan.power) return power_forecast(battle, *orders, plan);
  if (plan.move && plan.move->perils() > 0) return perils_of(battle, *plan.move, threats);
  if (orders && orders->mode() == TurnOrders::Mode::bag &&
      orders->index() < orders->prompt().bag_size()) {
    const Lore::Entry& ware = battle.lore.ware(orders->prompt().bag(orders->index()).ware());
    return forecast_card(ware.name(), card_text(ware.text()));
  }
  // While a facing is chosen, what matters is the unit's own tile.
  const int cell =
      plan.facing ? battle.unit(orders->prompt().unit()).cell() : model.cursor().value_or(-1);
  if (Element habits = habits_of(battle, cell, threats)) return habits;
  if (const Element omens = omens_on(battle, cell))
    return forecast_card("An omen", card_lines({omens, threats}), palette::dusk);
  if (!plan.facing && stands_out(battle, cell)) return tile_account(battle, cell, threats);
  return threats ? forecast_card("Danger", threats, palette::umber) : Element();
}

}  // namespace othismos
