// The exact odds of a planned attack.
#include <fmt/compile.h>

#include <numeric>

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/glossary.h"
#include "server/rules/skirmish/heads.h"

namespace othismos::skirmish {
namespace {

// Entry d counts the falls of the dice that do d damage; the last, all that do at least that.
using DamageWays = std::vector<std::uint64_t>;

DamageWays one_blow(const AttackPlan& plan, int health) {
  const auto totals = ways_to_total(plan.angle == wire::HELPLESS ? Throw{} : plan.dice);
  DamageWays ways(health + 1);
  for (int extra = 0; extra < count(totals); ++extra) {
    const int damage = damage_for(plan, least_roll(plan) + extra);
    ways[std::min(damage, health)] += totals[extra] * hitting_faces(plan);
    ways[0] += totals[extra] * (20 - hitting_faces(plan));
  }
  return ways;
}

DamageWays one_then_another(const DamageWays& first, const DamageWays& second) {
  DamageWays ways(first.size());
  for (std::size_t a = 0; a < first.size(); ++a) {
    if (first[a] == 0) continue;
    for (std::size_t b = 0; b < second.size(); ++b) {
      ways[std::min(a + b, ways.size() - 1)] += first[a] * second[b];
    }
  }
  return ways;
}

void add_notes(const AttackPlan& plan, const Unit& target, wire::Forecast& forecast) {
  constexpr std::array by_angle{"", "No shield", "+2, no shield or dexterity",
                                "+4, no shield or dexterity", "Can't miss"};
  if (plan.percent == 0) forecast.add_notes("Only magic hurts it");
  if (plan.multiplier > 1)
    forecast.add_notes(fmt::format(FMT_COMPILE("Backstab ×{}"), plan.multiplier));
  const bool shield_matters = plan.angle != wire::FLANK || target.figures().shield_bonus > 0;
  if (plan.angle != wire::FRONT && shield_matters) forecast.add_notes(by_angle[plan.angle]);
  if (target.defending) forecast.add_notes("Defending");
  if (plan.range_penalty > 0)
    forecast.add_notes(fmt::format(FMT_COMPILE("Range −{}"), plan.range_penalty));
  if (plan.cover > 0) forecast.add_notes(fmt::format(FMT_COMPILE("Cover −{}"), plan.cover));
  if (plan.percent != 100 && plan.percent != 0) {
    forecast.add_notes(fmt::format(FMT_COMPILE("Damage {}%"), plan.percent));
  }
  if (const auto& rider = plan.weapon->inflicts) {
    forecast.add_notes("May leave it " + rider->condition->id);
  }
}

void add_notes_of_talents(const AttackPlan& plan, const Unit& target, wire::Forecast& forecast) {
  for (const auto& [edge, defends] : plan.edges.named) {
    if (edge) forecast.add_notes(note_of(*edge, defends));
  }
  if (plan.follow_up) forecast.add_notes("On a hit: " + plan.follow_up->name);
  if (const auto needed = severing_blow(target)) {
    forecast.add_notes(fmt::format(FMT_COMPILE("{} damage takes a head{}"), *needed,
                                   plan.fiery ? ", and sears it" : ""));
  }
  for (const Talent* talent : target.figures().talents) {
    const bool answers = talent->on == Trigger::missed || talent->on == Trigger::wounded;
    if (answers && !plan.free && recharged(target, *talent) && able_to_fight(target))
      forecast.add_notes("May answer: " + talent->name);
  }
}

}  // namespace

wire::Odds odds_to_fell(const AttackPlan& plan, int health) {
  wire::Odds odds;
  odds.set_out_of(1);
  if (plan.blows * damage_for(plan, plan.dice.most()) < health) return odds;

  const DamageWays blow = one_blow(plan, health);
  DamageWays all = blow;
  for (int struck = 1; struck < plan.blows; ++struck) all = one_then_another(all, blow);
  const std::uint64_t falls = std::reduce(all.begin(), all.end());
  const std::uint64_t common = std::gcd(all.back(), falls);
  odds.set_ways(all.back() / common);
  odds.set_out_of(falls / common);
  return odds;
}

void foretell(const State& state, const AttackPlan& plan, const Unit& target,
              wire::Forecast& forecast) {
  forecast.set_weapon(plan.weapon->name);
  forecast.set_missile(plan.missile);
  forecast.set_angle(plan.angle);
  forecast.set_hit_percent(5 * hitting_faces(plan));
  forecast.set_armour_class(plan.armour_class);
  forecast.set_bonus(plan.bonus - plan.range_penalty - plan.cover);
  forecast.set_blows(plan.blows);
  forecast.set_least(damage_for(plan, least_roll(plan)));
  forecast.set_most(damage_for(plan, plan.dice.most()));
  *forecast.mutable_kill() = odds_to_fell(plan, target.health);
  add_notes(plan, target, forecast);
  add_notes_of_talents(plan, target, forecast);
  if (plan.landing)
    *forecast.mutable_landing() = to_wire(state, target, *plan.landing, other(target.side()));
}

}  // namespace othismos::skirmish
