#include "client/modules/battle/outlook.h"

#include <fmt/format.h>

namespace othismos {
namespace {

// "A", "A and B", "A, B and C".
std::string joined_by_and(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return parts.empty() ? "" : parts.front();
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

std::string names_of(const BattleContext& battle, const std::vector<int>& units) {
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const int unit : units) names.push_back(battle.name(unit));
  return joined_by_and(names);
}

std::string effects_of(const BattleContext& battle, const wire::PowerForecast& odds) {
  std::vector<std::string> effects;
  if (odds.most() > 0) effects.push_back(span_of(odds.least(), odds.most()) + " damage");
  if (odds.most_healing() > 0)
    effects.push_back(span_of(odds.least_healing(), odds.most_healing()) + " health restored");
  if (odds.has_inflicts()) {
    effects.push_back(fmt::format("{} for {}",
                                  battle.lore.condition(odds.inflicts().condition()).name(),
                                  counted(odds.inflicts().turns(), "turn")));
  }
  return joined_by_and(effects);
}

std::string odds_of_effects(const BattleContext& battle, const wire::PowerForecast& odds,
                            const std::string& effects) {
  wire::Odds full;
  const int unchecked = (100 - odds.resist_percent()) * (100 - odds.save_percent());
  full.set_ways(unchecked);
  full.set_out_of(10000);
  std::string words = full.ways() == full.out_of()
                          ? fmt::format("Certain: {}.", effects)
                          : fmt::format("{} chance: {}.", percent_of(full), effects);
  if (odds.resist_percent() > 0)
    words += fmt::format(" Resisting the magic ({}%) stops it.", odds.resist_percent());
  if (odds.save_percent() > 0) {
    const char* outcome = !odds.save_halves()   ? "stops it"
                          : odds.has_inflicts() ? "leaves only half the damage"
                                                : "halves the damage";
    words += fmt::format(" A save ({}%) {}.", odds.save_percent(), outcome);
  }
  const int health = battle.unit(odds.unit()).health();
  if (odds.most() >= health)
    words += odds.least() >= health ? " In full, it kills." : " It may kill.";
  return words;
}

std::string odds_in_words(const BattleContext& battle, const wire::PowerForecast& odds,
                          bool driven) {
  std::string effects = effects_of(battle, odds);
  if (effects.empty() && driven) effects = "driven";
  if (!odds.has_blow())
    return effects.empty() ? "No damage, healing or new condition."
                           : odds_of_effects(battle, odds, effects);
  const wire::Forecast& blow = odds.blow();
  std::string words = fmt::format(
      "{}% to hit, for {}{}.", blow.hit_percent(), span_of(blow.least(), blow.most()),
      blow.kill().ways() > 0 ? fmt::format(" (falls {})", percent_of(blow.kill())) : "");
  if (effects.empty()) return words;
  if (odds.resist_percent() == 0 && odds.save_percent() == 0)
    return fmt::format("{} On a hit: {}.", words, effects);
  return fmt::format("{} On a hit, {}", words, odds_of_effects(battle, odds, effects));
}

std::string cost_in_words(const wire::PowerOption& power, bool spell) {
  if (power.warns()) return "It lands at your next turn, on whoever is then there.";
  if (power.quick()) return "Quick: you can still act afterwards.";
  const int left = power.left();
  if (left == 0) return "";
  if (!spell) return left == 1 ? "Uses up your only one." : fmt::format("Uses up 1 of {}.", left);
  return left == 1 ? "Costs the last cast of its level."
                   : fmt::format("Costs 1 of the {} casts left at its level.", left);
}

}  // namespace

PowerOutlook outlook_of(const BattleContext& battle, const TurnPlan& plan) {
  PowerOutlook outlook{.cost =
                           cost_in_words(*plan.power, plan.power_kind == wire::Glossary::SPELL)};
  if (plan.aim && !plan.aim->kindles().empty())
    outlook.kindling = fmt::format("It sets {} alight.", counted(plan.aim->kindles_size(), "tile"));
  std::vector<int> friends;
  for (const wire::PowerForecast* caught : plan.caught()) {
    const wire::PowerForecast& odds = *caught;
    const bool driven =
        std::ranges::count(plan.aim->landings(), odds.unit(), &wire::Landing::unit) > 0;
    const bool friendly_fire = odds.hostile() && battle.is_ours(odds.unit());
    if (friendly_fire) friends.push_back(odds.unit());
    const std::string words = odds_in_words(battle, odds, driven);
    auto group = std::ranges::find_if(outlook.groups, [&](const PowerOutlook::Group& one) {
      return one.words == words && one.friendly_fire == friendly_fire;
    });
    if (group == outlook.groups.end())
      group = outlook.groups.insert(group, {.words = words, .friendly_fire = friendly_fire});
    group->units.push_back(odds.unit());
    group->names = names_of(battle, group->units);
    if (!odds.has_inflicts()) continue;
    const Lore::Entry& condition = battle.lore.condition(odds.inflicts().condition());
    outlook.meaning = condition.name() + ": " + condition.text();
  }
  if (!friends.empty())
    outlook.warning = fmt::format("It also hits your own {}!", names_of(battle, friends));
  return outlook;
}

std::string landing_in_words(const BattleContext& battle, const wire::Landing& landing) {
  const int steps =
      steps_between(battle.view.ground, battle.unit(landing.unit()).cell(), landing.cell());
  std::string words = battle.name(landing.unit());
  words += steps > 0 || landing.has_against() ? " is driven" : " is not moved";
  if (steps > 0) words += " " + counted(steps, "tile");
  return words + (landing.harm().empty() ? "." : ". " + landing.harm() + ".");
}

std::string threats_in_words(const BattleContext& battle,
                             const std::vector<BattleModel::Threat>& threats, const char* where) {
  std::vector<std::string> sentences;
  using By = BattleModel::Threat::By;
  constexpr std::array ways{
      std::pair(By::melee, "{} can strike {}."), std::pair(By::missile, "{} can shoot {}."),
      std::pair(By::power, "{} may reach {} with a spell, a deed or an item.")};
  for (const auto& [by, sentence] : ways) {
    std::vector<int> units;
    for (const BattleModel::Threat& threat : threats) {
      if (threat.by == by) units.push_back(threat.unit);
    }
    if (units.empty()) continue;
    sentences.push_back(fmt::format(fmt::runtime(sentence), names_of(battle, units), where));
  }
  if (sentences.empty()) return fmt::format("No enemy's weapon can reach {} next turn.", where);
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace othismos
