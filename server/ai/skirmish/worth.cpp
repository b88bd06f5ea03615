#include "server/ai/skirmish/worth.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/errands.h"
#include "server/rules/skirmish/heads.h"

namespace othismos::skirmish {
namespace {

constexpr int ordinary_armour_class = 5;
constexpr int ordinary_agility = 12;

int in_percent(const wire::Odds& odds) {
  const std::uint64_t scale = odds.out_of() / 1'000'000 + 1;  // Keeps the product in range.
  return static_cast<int>(100 * (odds.ways() / scale) / (odds.out_of() / scale));
}

bool is_weakest(const Mind& mind, const Unit& unit) {
  return std::ranges::none_of(mind.state.units, [&](const Unit& foe) {
    return mind.is_foe(foe) && foe.health < unit.health;
  });
}

}  // namespace

int mean_of(Throw dice) { return 50 * (dice.least() + dice.most()); }

int expected_damage(const AttackPlan& plan) {
  const int mean = 50 * (damage_for(plan, least_roll(plan)) + damage_for(plan, plan.dice.most()));
  return plan.blows * mean * hitting_faces(plan) / 20;
}

int punch_of(const Figures& figures, const Arm& arm, const Unit* target) {
  const Weapon& weapon = *arm.weapon;
  if (target && target->figures().defences.needs_magic_weapon && weapon.enchantment == 0) return 0;
  const bool large = target && target->figures().size >= Size::large;
  const int faces = std::clamp(21 - figures.to_hit + ordinary_armour_class + arm.to_hit, 1, 19);
  const int mean = mean_of(large ? weapon.damage_large : weapon.damage) + 100 * arm.damage;
  return std::max(100, mean) * faces * figures.blows / 40;
}

int menace_of(const Unit& unit) {
  const Figures& figures = unit.figures();
  int punch = punch_of(figures, figures.melee);
  if (ammunition_of(unit) > 0) punch = std::max(punch, punch_of(figures, figures.missile.value()));
  // An enemy's slots are hidden, so any caster is taken to have some left.
  if (!figures.spells.empty()) punch = std::max(punch, 150 + 50 * figures.level);
  if (unit.heads > 0) punch *= unit.heads;
  return punch * figures.agility / ordinary_agility;
}

bool is_frail(const Unit& unit) { return unit.figures().max_health < 6 * unit.figures().level; }

int steps_to_enemy(const State& state, const Unit& unit) {
  int nearest = unreachable;
  for (const Unit& foe : state.units) {
    if (!foe.standing() || foe.side() == unit.side()) continue;
    nearest = std::min(nearest, steps_between(foe.body(), unit.body()));
  }
  return nearest;
}

int stake_in(const Mind& mind, const Unit& unit) {
  const int menace = mind.temper.shrewd ? menace_of(unit) : ordinary_menace;
  const bool prize = (unit.who->leader && mind.state.objective() == wire::SLAY) ||
                     (mind.state.setup.script && &unit == runner_of(mind.state));
  const bool focus = mind.temper.single_minded && mind.is_foe(unit) && is_weakest(mind, unit);
  return unit.routed ? 0 : menace * 5 * (prize || focus ? 3 : 1);
}

int worth_of_fall(const Mind& mind, const Unit& unit) { return stake_in(mind, unit) / 2; }

int worth_of_damage(const Mind& mind, const Unit& unit, int hundredths) {
  // A point counts for more the nearer it brings a dangerous unit to its end.
  const int a_point = (mind.temper.shrewd ? 32 : 40) + stake_in(mind, unit) / (unit.health + 6);
  return std::min(hundredths, 100 * unit.health) * a_point / 100;
}

int worth_of_attack(const Mind& mind, const AttackPlan& plan, const Unit& target) {
  const int heaviest = damage_for(plan, plan.dice.most());
  const bool may_fell = plan.blows * heaviest >= target.health;
  const int fall_percent = may_fell ? in_percent(odds_to_fell(plan, target.health)) : 0;
  const int most = 100 * target.health * plan.blows * hitting_faces(plan) / 20;
  const int worth = worth_of_damage(mind, target, std::min(expected_damage(plan), most)) +
                    percent_of(worth_of_fall(mind, target), fall_percent);
  const bool sears = plan.fiery && (target.stumps > 0 || severing_blow(target));
  return sears ? 2 * worth : worth;
}

}  // namespace othismos::skirmish
