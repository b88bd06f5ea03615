#include "server/rules/skirmish/attack.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/heads.h"

namespace othismos::skirmish {
namespace {

constexpr int rear_bonus = 2;
constexpr int exposed_bonus = 4;

// Where two units stand for one blow.
struct Encounter {
  Encounter(const Standpoint& striker, const Standpoint& struck)
      : attacker(striker),
        target(struck),
        from(striker.body().nearest_to(struck.body())),
        to(struck.body().nearest_to(from)) {}

  Standpoint attacker;
  Standpoint target;
  // The tile of each that is nearest the other.
  Tile from;
  Tile to;
  wire::Angle approach = wire::REAR;
};

wire::Angle angle_in(const Encounter& encounter) {
  switch (guard_of(encounter.target.unit)) {
    case Condition::Guard::helpless: return wire::HELPLESS;
    case Condition::Guard::exposed: return wire::EXPOSED;
    case Condition::Guard::up: break;
  }
  return encounter.approach;
}

int armour_class_met(const State& state, const Encounter& encounter, wire::Angle angle) {
  const Figures& defence = encounter.target.unit.figures();
  int armour_class = bare_armour_class(state, encounter.target.unit);
  if (angle == wire::FRONT) armour_class -= defence.shield_bonus;
  if (angle == wire::FRONT || angle == wire::FLANK) armour_class -= defence.dexterity_bonus;
  return armour_class;
}

int bonus_for(const Encounter& encounter, const Arm& arm, wire::Angle angle) {
  int bonus = arm.to_hit + from_conditions(encounter.attacker.unit, &Condition::to_hit);
  if (angle == wire::REAR) bonus += rear_bonus;
  if (angle == wire::EXPOSED) bonus += exposed_bonus;
  return bonus;
}

AttackPlan plan_with(const State& state, const Encounter& encounter, const Arm& arm, Arms arms) {
  const Weapon& weapon = *arm.weapon;
  const Unit& attacker = encounter.attacker.unit;
  const Figures& defence = encounter.target.unit.figures();
  AttackPlan plan{
      .weapon = &weapon, .missile = arms == Arms::missile, .angle = angle_in(encounter)};
  plan.edges = edges_in(state, encounter.attacker, encounter.target, arms);
  plan.armour_class = armour_class_met(state, encounter, plan.angle) - plan.edges.armour;
  plan.bonus = bonus_for(encounter, arm, plan.angle) + plan.edges.to_hit;
  plan.needed = attacker.figures().to_hit - plan.armour_class - plan.bonus;
  plan.dice = defence.size >= Size::large ? weapon.damage_large : weapon.damage;
  plan.dice.bonus += arm.damage;
  plan.extra = plan.edges.damage + from_conditions(attacker, &Condition::weapon_damage);
  plan.percent = plan.edges.harm_percent;
  plan.fiery = condition_with(attacker, &Condition::fiery_weapon) != nullptr;
  if (defence.defences.needs_magic_weapon && !is_magic(weapon, attacker)) plan.percent = 0;
  return plan;
}

AttackPlan plan_melee(const State& state, const Encounter& encounter) {
  AttackPlan plan =
      plan_with(state, encounter, encounter.attacker.unit.figures().melee, Arms::melee);
  const Terrain& own_ground = *state.map().terrain[encounter.from];
  const Terrain& their_ground = *state.map().terrain[encounter.to];
  plan.percent = percent_of(plan.percent, their_ground.melee_percent);
  if (own_ground.high && !their_ground.high) {
    plan.percent = percent_of(plan.percent, state.content().rules.downhill_percent);
  }
  return plan;
}

std::optional<AttackPlan> plan_shot(const State& state, const Encounter& encounter) {
  const Unit& target = encounter.target.unit;
  const Arm& arm = encounter.attacker.unit.figures().missile.value();
  const auto& range = arm.weapon->range.value();
  const int steps = steps_between(encounter.from, encounter.to);
  if (steps > range.back() + most_added_range || eludes(target, steps) ||
      !in_sight(state.map(), encounter.from, encounter.to))
    return std::nullopt;

  AttackPlan plan = plan_with(state, encounter, arm, Arms::missile);
  const auto band = std::ranges::lower_bound(range, steps - plan.edges.range);
  if (band == range.end()) return std::nullopt;
  plan.range_penalty = state.content().rules.range_penalties[band - range.begin()];
  plan.cover = state.map().terrain[encounter.to]->cover;
  plan.needed += plan.range_penalty + plan.cover;
  if (target.figures().defences.halves_missiles) plan.percent /= 2;
  return plan;
}

bool within_reach(const Map& map, const Weapon& weapon, Tile from, Tile to) {
  const bool in_line = from.x == to.x || from.y == to.y;
  return in_line && steps_between(from, to) <= weapon.reach && in_sight(map, from, to);
}

std::optional<AttackPlan> plan_blow(const State& state, const Unit& attacker, Stance from,
                                    const Unit& target, Arms arms) {
  Encounter encounter({attacker, from.tile}, standpoint_of(target));
  const bool melee =
      arms != Arms::missile &&
      within_reach(state.map(), *attacker.figures().melee.weapon, encounter.from, encounter.to);
  if (!melee && (arms == Arms::melee || !from.may_shoot)) return std::nullopt;
  encounter.approach = approach_of(encounter.attacker, encounter.target);
  if (!melee) return plan_shot(state, encounter);
  AttackPlan plan = plan_melee(state, encounter);
  if (encounter.approach == wire::REAR) plan.multiplier = attacker.figures().backstab;
  return plan;
}

void add_follow_up(const State& state, const Standpoint& attacker, const Standpoint& target,
                   AttackPlan& plan) {
  for (const Talent* talent : attacker.unit.figures().talents) {
    if (talent->on != Trigger::hits || !recharged(attacker.unit, *talent)) continue;
    const Power& power = talent->power.value();
    const bool reaches = power.aim == Power::Aim::self ||
                         steps_between(attacker.body(), target.body()) <= power.range;
    if (!reaches || !holds(state, talent->when, attacker, &target)) continue;
    plan.follow_up = talent;
    if (const auto* drive = power.effect<does::Drive>(); drive && power.aim != Power::Aim::self)
      plan.landing =
          landing_of(state, target.unit, attacker.body(), drive->tiles, attacker.unit.id);
    return;
  }
}

// The damage, if it hits.
std::optional<int> strike(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan) {
  wire::Check check;
  check.set_passed(true);
  if (plan.angle != wire::HELPLESS) check = play.dice.at_least(21 - hitting_faces(plan));
  int roll = 0;
  if (check.passed()) {
    roll = plan.angle == wire::HELPLESS ? plan.dice.most() : play.dice.roll(plan.dice);
  }
  const int damage = check.passed() ? damage_for(plan, roll) : 0;

  auto& struck = play.tell(&Cue::mutable_struck, attacker);
  struck.set_target(target.id.value);
  struck.set_weapon(plan.weapon->name);
  struck.set_missile(plan.missile);
  struck.set_free(plan.free);
  struck.set_angle(plan.angle);
  *struck.mutable_check() = check;
  struck.set_damage_roll(roll);
  struck.set_damage(damage);
  struck.set_health(std::max(0, target.health - damage));

  if (plan.missile) ++attacker.shots;
  attacker.damage_dealt += std::min(damage, target.health);
  suffer(play, target, damage);
  sever(play, target, damage);
  if (plan.fiery && damage > 0) sear(play, target);
  if (!check.passed()) return std::nullopt;
  return damage;
}

}  // namespace

bool engaged(const State& state, const Unit& unit, Tile tile) {
  const Side side = unit.side();
  const Body body = unit.body_at(tile);
  return std::ranges::any_of(state.units, [&](const Unit& foe) {
    return foe.side() != side && steps_between(foe.body(), body) == 1 && able_to_fight(foe);
  });
}

Stance::Stance(const State& state, const Unit& unit, Tile at)
    : tile(at), may_shoot(ammunition_of(unit) > 0 && !engaged(state, unit, at)) {}

std::optional<AttackPlan> plan_attack(const State& state, const Unit& attacker, Stance from,
                                      const Unit& target) {
  // A prompt tries every tile against every foe, and most are nowhere near.
  if (!from.may_shoot && steps_between(attacker.body_at(from.tile), target.body()) >
                             attacker.figures().melee.weapon->reach)
    return std::nullopt;
  auto plan = plan_blow(state, attacker, from, target, Arms::any);
  if (!plan) return plan;
  if (state.setup.order == Options::AGILITY) plan->blows = blows_this_turn(attacker);
  if (plan->missile) plan->blows = std::min(plan->blows, ammunition_of(attacker));
  add_follow_up(state, {attacker, from.tile}, standpoint_of(target), *plan);
  return plan;
}

std::optional<AttackPlan> plan_strike(const State& state, const Unit& attacker,
                                      const does::Strike& strike, const Unit& target) {
  auto plan = plan_blow(state, attacker, {state, attacker, attacker.tile}, target, strike.arms);
  if (!plan) return plan;
  plan->bonus += strike.to_hit;
  plan->needed -= strike.to_hit;
  plan->extra += strike.damage;
  return plan;
}

AttackPlan plan_free_attack(const State& state, const Unit& attacker, const Unit& target,
                            Tile leaving) {
  AttackPlan plan = plan_melee(state, {standpoint_of(attacker), {target, leaving}});
  plan.free = true;
  return plan;
}

int blows_this_turn(const Unit& unit) {
  if (unit.heads > 0) return unit.heads;
  // An odd blow falls in every second turn.
  return (unit.figures().blows + unit.turns % 2) / 2;
}

int hitting_faces(const AttackPlan& plan) {
  // A 1 always misses and a 20 always hits.
  return plan.angle == wire::HELPLESS ? 20 : std::clamp(21 - plan.needed, 1, 19);
}

int damage_for(const AttackPlan& plan, int roll) {
  if (plan.percent == 0) return 0;
  return std::max(1, percent_of(std::max(1, roll) * plan.multiplier + plan.extra, plan.percent));
}

int least_roll(const AttackPlan& plan) {
  return plan.angle == wire::HELPLESS ? plan.dice.most() : plan.dice.least();
}

void turn_to(const Play& play, Unit& unit, Facing facing) {
  if (std::exchange(unit.facing, facing) == facing) return;
  play.tell(&Cue::mutable_faced, unit).set_facing(facing);
}

void turn_towards(const Play& play, Unit& unit, Body other) {
  const Tile from = unit.body().nearest_to(other);
  if (!other.covers(from)) turn_to(play, unit, facing_towards(from, other.nearest_to(from)));
}

bool resolve_attack(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan) {
  // A free attack is a passing cut: it doesn't turn the one who makes it.
  if (!plan.free) turn_towards(play, attacker, target.body());
  if (turns_to_meet(target)) turn_towards(play, target, attacker.body());
  target.watchful = false;

  bool hit = false;
  bool wounded = false;
  for (int blow = 0; blow < plan.blows && target.standing(); ++blow) {
    const auto damage = strike(play, attacker, target, plan);
    hit = hit || damage;
    wounded = wounded || damage > 0;
  }
  break_cover(play, attacker);
  // The rider comes after the last blow, so that all the blows have the forecast's odds.
  const auto& rider = plan.weapon->inflicts;
  if (!wounded || !rider || !target.standing() || immune_to(target, *rider->condition)) return hit;
  if (!roll_save(play, target, target.figures().save)) afflict(play, target, *rider);
  return hit;
}

bool is_magic(const Weapon& weapon, const Unit& bearer) {
  return weapon.enchantment > 0 || condition_with(bearer, &Condition::magic_weapon);
}

}  // namespace othismos::skirmish
