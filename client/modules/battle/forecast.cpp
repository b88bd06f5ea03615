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

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, " "));
}

std::string deployment_advice(const View& view, const BattleModel& model) {
  const SkirmishDeployment& deployment = *model.deployment();
  if (deployment.lifted())
    return sentences({"Now choose its tile.", view.hint(Action::back, "puts it back")});
  const bool allies = model.intended_places().size() > deployment.places().size();
  return sentences({deployment.displaced()
                        ? "An ally has taken a tile, so your hero has moved. Look before you begin."
                        : "To move a hero, choose it, then a lit tile.",
                    "The enemy will come from the red tiles.",
                    allies ? "Faint allies have yet to settle." : ""});
}

std::string turn_advice(const View& view, const TurnOrders& orders) {
  using Mode = TurnOrders::Mode;
  const std::string back = orders.can_go_back() ? view.hint(Action::back, "goes back") : "";
  const bool by_mouse = view.device == Device::mouse;
  const std::string round =
      by_mouse || orders.targets().empty() ? "" : view.hint(Action::next, "shows each target");
  const bool undoes = view.device == Device::gamepad && orders.prompt().closed().undo().empty();
  const std::string undo = undoes ? view.hint(Action::back, "takes the move back") : "";
  switch (orders.mode()) {
    case Mode::move:
      return sentences({orders.prompt().moves().empty()
                            ? "Choose an enemy to attack, or an action below."
                            : "Choose a lit tile to move, or an enemy to move and attack.",
                        round, undo});
    case Mode::attack: return sentences({"Choose a marked enemy.", round, back});
    case Mode::give: return sentences({"Choose who gets it.", round, back});
    case Mode::face:
      return fmt::format("{} the way to face. {} ends the turn. Guard your back.",
                         by_mouse ? "Point" : "Press", view.choose_hint());
    case Mode::cast:
    case Mode::use: return sentences({"Choose a lit tile.", round, back});
    case Mode::spells:
    case Mode::bag: break;
  }
  return sentences({"Choose from the list.", back});
}

std::string attack_advice(const View& view, const TurnPlan& plan) {
  const std::string other = "picks another tile to strike from";
  const Action change = view.device == Device::gamepad ? Action::scroll_down : Action::next_widget;
  const std::string stand =
      view.device == Device::mouse ? "The wheel " + other + "." : view.hint(change, other);
  return sentences({view.choose_hint() + " attacks.", plan.stands > 1 ? stand : ""});
}

Element attack_forecast(const BattleContext& battle, const TurnPlan& plan, Element danger) {
  const wire::Forecast& odds = plan.attack->forecast();
  const wire::Sheet& striker = battle.view.sheet(battle.view.battle.active());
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
  return forecast_card(odds.weapon() + " · " + name_in(angle_names, odds.angle()),
                       card_lines({prospect(blow), std::move(danger)}));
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
  const bool spell = orders.about_spells();
  const Lore::Entry& entry =
      spell ? battle.lore.spell(plan.power->id()) : battle.lore.ware(plan.power->id());
  const PowerOutlook outlook = outlook_of(battle, plan, spell);
  Element lines = card_lines({card_advice(outlook.warning)});
  for (const PowerOutlook::Group& group : outlook.groups) lines.add(caught_group(battle, group));
  if (outlook.groups.empty()) {
    lines.add(card_text(entry.text()));
  } else {
    lines.add(rule(palette::clay)).add(card_text(outlook.meaning));
  }
  // The figures also tell of what no forecast does, such as a push or a cure.
  if (!orders.listing()) lines.add(card_text(entry.figures(), palette::umber));
  lines.add(card_text(outlook.cost, palette::glaze, true));
  if (orders.aiming() && !plan.aim)
    lines.add(card_advice("It can't be aimed there: that is too far, out of sight, or no target."));
  lines.add(card_advice(plan.power->closed()));
  return forecast_card(entry.name(), lines);
}

Element breaking_off(const BattleContext& battle, const Move& move, Element danger) {
  Element lines = card_lines({card_text("Each of these gets a free attack:")});
  for (const auto& attack : move.free_attacks) {
    const wire::Forecast& odds = *attack.forecast;
    lines.add(row({unit_medallion(battle, attack.enemy, 2_em),
                   card_text(battle.name(attack.enemy), palette::glaze, true).grow(),
                   card_advice(fmt::format("{}% for {}", odds.hit_percent(),
                                           span_of(odds.least(), odds.most())))}));
  }
  return forecast_card("Breaking off", lines.add(std::move(danger)), palette::glaze);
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
  const char* mark = std::ranges::count(ground.exits(), cell) > 0     ? " · exit"
                     : std::ranges::count(ground.shrines(), cell) > 0 ? " · scores"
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
  if (plan.move && !plan.move->free_attacks.empty())
    return breaking_off(battle, *plan.move, threats);
  if (orders && orders->listing() && orders->index() < orders->prompt().bag_size()) {
    const Lore::Entry& ware = battle.lore.ware(orders->prompt().bag(orders->index()).ware());
    return forecast_card(ware.name(), card_text(ware.text()));
  }
  if (const int cell = model.cursor().value_or(-1); !plan.facing && stands_out(battle, cell))
    return tile_account(battle, cell, threats);
  return threats ? forecast_card("Danger", threats, palette::umber) : Element();
}

std::string battle_advice(const View& view, const BattleContext& battle, const BattleModel& model) {
  if (model.deployment()) return deployment_advice(view, model);
  if (!model.orders()) return "";
  const TurnPlan plan = model.plan();
  if (plan.attack) return attack_advice(view, plan);
  if (!plan.move) return turn_advice(view, *model.orders());
  return fmt::format("Move here: {} of {}.", plan.move->cost,
                     battle.unit(battle.view.battle.active()).movement());
}

}  // namespace othismos
