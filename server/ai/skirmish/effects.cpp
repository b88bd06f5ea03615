#include "server/ai/skirmish/effects.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr int turns_that_matter = 3;
constexpr int off_the_shrine = 250;

// The blows that the unit's enemies could land before its next turn is over.
int blows_to_come(const Mind& mind, const Unit& unit) {
  if (!mind.temper.shrewd) return 1;
  const auto& buckets = mind.state.course.buckets;
  int blows = 0;
  for (const UnitId id : upcoming(mind.state, count(mind.state.units)).units) {
    const Unit& next = mind.state.unit(id);
    if (id == unit.id) break;
    // Their tie is yet to be rolled, and the list would always give it to the first side.
    const bool level = buckets[id.value] == buckets[unit.id.value];
    if (level && agility_of(next) == agility_of(unit)) continue;
    const int reach = movement_of(next) / 2 + (ammunition_of(next) > 0 ? 4 : 0);
    const bool near = steps_between(next.body(), unit.body()) <= reach;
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

bool faces_heads(const State& state, const Unit& unit) {
  return std::ranges::any_of(state.units, [&](const Unit& foe) {
    return foe.standing() && foe.side() != unit.side() && foe.heads > 0;
  });
}

int harm_of_blast(const Mind& mind, const Unit& unit, int least, int most) {
  const int fatal_faces = std::clamp(most - unit.health + 1, 0, most - least + 1);
  return worth_of_damage(mind, unit, 50 * (least + most)) +
         worth_of_fall(mind, unit) * fatal_faces / (most - least + 1);
}

// The good that each effect does the unit that it reaches.
struct Good {
  const Mind& mind;
  const Power& power;
  const PowerPlan& plan;
  const Unit& user;
  const Unit& target;

  int harm_of(const does::Damage& effect, int divisor) const {
    return harm_of_blast(mind, target, plan.damage_for(effect.dice.least()) / divisor,
                         plan.damage_for(effect.dice.most()) / divisor);
  }

  int operator()(const does::Damage& effect) const {
    const int drained = effect.drains ? std::min(mean_of(effect.dice), 100 * user.wounds()) : 0;
    const int seared = power.element == wire::FIRE ? 500 * target.stumps : 0;
    return -harm_of(effect, 1) - percent_of(drained, 80) - seared;
  }

  int operator()(const does::Heal& effect) const {
    const int gained = std::min(mean_of(effect.dice), 100 * target.wounds());
    const int percent = percent_of(target.bloodied() ? 110 : 40, mind.temper.healing_percent);
    return percent_of(gained, percent) * stake_in(mind, target) / (5 * ordinary_menace);
  }

  int operator()(const does::Cure& effect) const {
    int good = 0;
    for (const Affliction& affliction : target.afflictions) {
      if (has(effect.conditions, affliction.condition)) good -= good_of(mind, affliction, target);
    }
    return good;
  }

  int operator()(const does::Inflict& effect) const {
    return good_of_gaining(mind, effect.affliction, target);
  }

  int operator()(const does::Drive& effect) const {
    if (target.id == user.id) return 0;
    const State& state = mind.state;
    const Landing landing = landing_of(state, target, user.body(), effect.tiles);
    int good = 0;
    for (const Harm& harm : harms_in(state, target, landing, mind.self().side()))
      good -= worth_of_harm(mind, harm, target);
    if (landing.other) {
      const Unit& other = state.unit(*landing.other);
      good += (other.side() == target.side() ? -1 : 1) *
              worth_of_harm(mind, {state.content().rules.collision}, other);
    }
    return landing.tile == target.tile ? good : good - upset_of(landing.tile);
  }

  int operator()(const does::Swap&) const {
    if (target.side() != user.side()) return -upset_of(user.tile);
    const bool rescues = engaged(mind.state, target, target.tile) &&
                         !engaged(mind.state, target, user.tile) && target.health < user.health;
    return rescues ? 20 * (user.health - target.health) : -300;
  }

  // What being put there costs it, harm aside.
  int upset_of(Tile tile) const {
    const State& state = mind.state;
    const bool dislodged = state.objective() == wire::HOLD && on_shrine(state, target) &&
                           !has(state.map().shrines, tile);
    const bool surrounded = engaged(state, target, tile) && !engaged(state, target, target.tile);
    return 30 + (dislodged ? off_the_shrine : 0) + (surrounded ? 100 : 0) +
           (target.omen ? menace_of(target) : 0);
  }
};

}  // namespace

int good_of(const Mind& mind, const Affliction& affliction, const Unit& unit) {
  const Condition& condition = *affliction.condition;
  const int menace = menace_of(unit);
  const int steps = steps_to_enemy(mind.state, unit);
  int a_turn = menace * (condition.agility_percent - 100 + 9 * condition.to_hit) / 100;
  a_turn += 25 * condition.armour + 60 * condition.weapon_damage;
  if (condition.elusive && steps > 1) a_turn += 60;
  if (condition.fiery_weapon && faces_heads(mind.state, unit)) a_turn += menace;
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

int good_of_gaining(const Mind& mind, const Affliction& affliction, const Unit& unit) {
  const Condition& condition = *affliction.condition;
  const bool takes = !suffers(unit, condition) && !immune_to(unit, condition);
  if (!takes) return 0;
  return percent_of(good_of(mind, affliction, unit),
                    condition.harmful ? 100 : mind.temper.boon_percent);
}

int worth_of_harm(const Mind& mind, const Harm& harm, const Unit& unit) {
  const int worth = harm.inflicts ? -good_of_gaining(mind, *harm.inflicts, unit) : 0;
  if (!harm.damage) return worth;
  return worth + harm_of_blast(mind, unit, std::max(0, harm.damage->least()),
                               std::max(0, harm.damage->most()));
}

int worth_of_power(const Mind& mind, const Unit& user, const Working& working, const Unit& target) {
  const Power& power = working.power;
  const PowerPlan plan = plan_power(mind.state, user, working, target);
  if (power.strike && !plan.blow) return 0;
  const Good good_from{mind, power, plan, user, target};
  int unsaved = 0;
  for (const Power::Touch& effect : power.touches) unsaved += std::visit(good_from, effect);
  const auto* damage = power.effect<does::Damage>();
  const int saved = damage && power.save == Power::Save::half ? -good_from.harm_of(*damage, 2) : 0;

  int good = (saved * plan.save_percent() + unsaved * (100 - plan.save_percent())) / 100;
  good = percent_of(good, 100 - plan.resistance);
  if (plan.blow)
    good = good * hitting_faces(*plan.blow) / 20 - worth_of_attack(mind, *plan.blow, target);
  return mind.is_foe(target) ? -good : good;
}

int worth_of_follow_up(const Mind& mind, const AttackPlan& plan, const Unit& target) {
  if (!plan.landing) return 0;
  int worth = 0;
  for (const Harm& harm : harms_in(mind.state, target, *plan.landing, mind.self().side()))
    worth += worth_of_harm(mind, harm, target);
  return worth * hitting_faces(plan) / 20;
}

}  // namespace othismos::skirmish
