#include "server/ai/skirmish/worth.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr int ordinary_armour_class = 5;
constexpr int ordinary_agility = 12;
constexpr int ordinary_menace = 250;
constexpr int turns_that_matter = 3;

int mean_of(Throw dice) { return 50 * (dice.least() + dice.most()); }

int in_percent(const wire::Odds& odds) {
  const std::uint64_t scale = odds.out_of() / 1'000'000 + 1;  // Keeps the product in range.
  return static_cast<int>(100 * (odds.ways() / scale) / (odds.out_of() / scale));
}

// What the unit would go on to do if it were left standing.
int stake_in(const Mind& mind, const Unit& unit) {
  const int menace = mind.temper.shrewd ? menace_of(unit) : ordinary_menace;
  const bool prize = unit.who->leader && mind.state.map().objective == wire::SLAY;
  return unit.routed ? 0 : menace * 5 * (prize ? 3 : 1);
}

int worth_of_fall(const Mind& mind, const Unit& unit) { return stake_in(mind, unit) / 2; }

int steps_to_enemy(const State& state, const Unit& unit) {
  int nearest = unreachable;
  for (const Unit& foe : state.units) {
    if (!foe.standing() || foe.side() == unit.side()) continue;
    nearest = std::min(nearest, steps_between(foe.tile, unit.tile));
  }
  return nearest;
}

// The blows that the unit's enemies could land before its next turn is over.
int blows_to_come(const Mind& mind, const Unit& unit) {
  if (!mind.temper.shrewd) return 1;
  const auto& buckets = mind.state.course.buckets;
  int blows = 0;
  for (const UnitId id : upcoming(mind.state, count(mind.state.units))) {
    const Unit& next = mind.state.unit(id);
    if (id == unit.id) break;
    // Their tie is yet to be rolled, and the list would always give it to the first side.
    const bool level = buckets[id.value] == buckets[unit.id.value];
    if (level && agility_of(next) == agility_of(unit)) continue;
    const int reach = movement_of(next) / 2 + (ammunition_of(next) > 0 ? 4 : 0);
    const bool near = steps_between(next.tile, unit.tile) <= reach;
    if (next.side() != unit.side() && able_to_fight(next) && near) ++blows;
  }
  return blows;
}

bool lacks_magic(const State& state, const Unit& unit) {
  return unit.figures().melee.weapon->enchantment == 0 &&
         std::ranges::any_of(state.units, [&](const Unit& foe) {
           return foe.standing() && foe.side() != unit.side() &&
                  foe.figures().defences.needs_magic_weapon;
         });
}

// The good that an affliction does its bearer.
int good_of(const Mind& mind, const Affliction& affliction, const Unit& unit) {
  const Condition& condition = *affliction.condition;
  const int menace = menace_of(unit);
  const int steps = steps_to_enemy(mind.state, unit);
  int a_turn = menace * (condition.agility_percent - 100 + 9 * condition.to_hit) / 100;
  a_turn += 25 * condition.armour;
  if (steps > 1) a_turn += menace * (condition.movement_percent - 100) / 300;
  if (condition.loses_turn) a_turn -= menace;
  if (condition.damage) a_turn -= mean_of(*condition.damage);
  if (condition.magic_weapon && lacks_magic(mind.state, unit)) a_turn += menace;
  // Half of it is wasted on a unit that is still on its way.
  int good = a_turn * std::clamp(affliction.turns, 1, turns_that_matter) / (steps > 6 ? 2 : 1);

  if (condition.guard > guard_of(unit)) {
    // One who doesn't count the blows to come takes a helpless foe to be as good as finished.
    const int helpless = mind.temper.shrewd ? 220 : 550;
    const int each = condition.guard == Condition::Guard::helpless ? helpless : 150;
    const int blows = std::min(blows_to_come(mind, unit), condition.ends_on_harm ? 1 : 3);
    good -= worth_of_damage(mind, unit, each * blows);
  }
  return good;
}

int good_of_healing(const Mind& mind, const Power& power, const Unit& unit) {
  const int most = unit.figures().max_health;
  const int gained = std::min(mean_of(power.healing.value()), 100 * (most - unit.health));
  return percent_of(gained, 2 * unit.health <= most ? 110 : 40) * stake_in(mind, unit) /
         (5 * ordinary_menace);
}

int harm_of_blast(const Mind& mind, const Unit& unit, int least, int most) {
  const int fatal_faces = std::clamp(most - unit.health + 1, 0, most - least + 1);
  return worth_of_damage(mind, unit, 50 * (least + most)) +
         worth_of_fall(mind, unit) * fatal_faces / (most - least + 1);
}

}  // namespace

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
  return punch * figures.agility / ordinary_agility;
}

int worth_of_damage(const Mind& mind, const Unit& unit, int hundredths) {
  // A point counts for more the nearer it brings a dangerous unit to its end.
  const int a_point = (mind.temper.shrewd ? 16 : 40) + stake_in(mind, unit) / (unit.health + 6);
  return std::min(hundredths, 100 * unit.health) * a_point / 100;
}

int worth_of_attack(const Mind& mind, const AttackPlan& plan, const Unit& target) {
  const int fall_percent = in_percent(odds_to_fell(plan, target.health));
  const int most = 100 * target.health * plan.blows * hitting_faces(plan) / 20;
  return worth_of_damage(mind, target, std::min(expected_damage(plan), most)) +
         percent_of(worth_of_fall(mind, target), fall_percent);
}

int worth_of_power(const Mind& mind, const Working& working, const Unit& target) {
  const Power& power = working.power;
  const PowerPlan plan = plan_power(mind.state, mind.self(), working, target);
  int unsaved = 0;
  int saved = 0;
  if (power.damage) {
    const int least = plan.damage_for(power.damage->least());
    const int most = plan.damage_for(power.damage->most());
    unsaved -= harm_of_blast(mind, target, least, most);
    if (power.save == Power::Save::half) saved -= harm_of_blast(mind, target, least / 2, most / 2);
    const int wounds = mind.self().figures().max_health - mind.self().health;
    if (power.drains) unsaved -= 40 * std::min(least + most, 2 * wounds);
  }
  if (power.healing) unsaved += good_of_healing(mind, power, target);
  for (const Affliction& affliction : target.afflictions) {
    if (has(power.cures, affliction.condition)) unsaved -= good_of(mind, affliction, target);
  }
  if (const auto& affliction = power.inflicts) {
    const Condition& condition = *affliction->condition;
    const bool takes = !suffers(target, condition) && !immune_to(target, condition);
    if (takes) unsaved += good_of(mind, *affliction, target);
  }
  if (power.push > 0) unsaved -= has(mind.state.map().shrines, target.tile) ? 250 : 30;

  const int good = (saved * plan.save_percent() + unsaved * (100 - plan.save_percent())) / 100;
  return (mind.is_foe(target) ? -good : good) * (100 - plan.resistance) / 100;
}

}  // namespace othismos::skirmish
