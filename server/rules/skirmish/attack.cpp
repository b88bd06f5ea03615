#include "server/rules/skirmish/attack.h"

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

constexpr int rear_bonus = 2;
constexpr int exposed_bonus = 4;

// Where two units stand for one blow. It may not be where they stand now.
struct Encounter {
  const Unit& attacker;
  Tile from;
  const Unit& target;
  Tile at;
  wire::Angle approach;
};

wire::Angle angle_in(const Encounter& encounter) {
  switch (guard_of(encounter.target)) {
    case Condition::Guard::helpless: return wire::HELPLESS;
    case Condition::Guard::exposed: return wire::EXPOSED;
    case Condition::Guard::up: break;
  }
  return encounter.approach;
}

int armour_class_met(const State& state, const Encounter& encounter, wire::Angle angle) {
  const Figures& defence = encounter.target.figures();
  int armour_class = bare_armour_class(state, encounter.target);
  if (angle == wire::FRONT) armour_class -= defence.shield_bonus;
  if (angle == wire::FRONT || angle == wire::FLANK) armour_class -= defence.dexterity_bonus;
  return armour_class;
}

int bonus_for(const Encounter& encounter, const Arm& arm, wire::Angle angle) {
  int bonus = arm.to_hit + from_conditions(encounter.attacker, &Condition::to_hit);
  if (angle == wire::REAR) bonus += rear_bonus;
  if (angle == wire::EXPOSED) bonus += exposed_bonus;
  return bonus;
}

AttackPlan plan_with(const State& state, const Encounter& encounter, const Arm& arm) {
  const Weapon& weapon = *arm.weapon;
  const Figures& defence = encounter.target.figures();
  AttackPlan plan{.weapon = &weapon, .angle = angle_in(encounter)};
  plan.armour_class = armour_class_met(state, encounter, plan.angle);
  plan.bonus = bonus_for(encounter, arm, plan.angle);
  plan.needed = encounter.attacker.figures().to_hit - plan.armour_class - plan.bonus;
  plan.dice = defence.size >= Size::large ? weapon.damage_large : weapon.damage;
  plan.dice.bonus += arm.damage;
  const bool magic =
      weapon.enchantment > 0 || condition_with(encounter.attacker, &Condition::magic_weapon);
  if (defence.defences.needs_magic_weapon && !magic) plan.percent = 0;
  return plan;
}

AttackPlan plan_melee(const State& state, const Encounter& encounter) {
  AttackPlan plan = plan_with(state, encounter, encounter.attacker.figures().melee);
  const Terrain& own_ground = *state.map().terrain[encounter.from];
  const Terrain& their_ground = *state.map().terrain[encounter.at];
  plan.percent = percent_of(plan.percent, their_ground.melee_percent);
  if (own_ground.high && !their_ground.high) {
    plan.percent = percent_of(plan.percent, state.content().rules.downhill_percent);
  }
  return plan;
}

std::optional<AttackPlan> plan_shot(const State& state, const Encounter& encounter) {
  const Unit& attacker = encounter.attacker;
  const Arm& arm = attacker.figures().missile.value();
  const auto& range = arm.weapon->range.value();
  const auto band = std::ranges::lower_bound(range, steps_between(encounter.from, encounter.at));
  if (band == range.end()) return std::nullopt;
  if (!in_sight(state.map(), encounter.from, encounter.at)) return std::nullopt;

  AttackPlan plan = plan_with(state, encounter, arm);
  plan.missile = true;
  plan.range_penalty = state.content().rules.range_penalties[band - range.begin()];
  plan.cover = state.map().terrain[encounter.at]->cover;
  plan.needed += plan.range_penalty + plan.cover;
  if (encounter.target.figures().defences.halves_missiles) plan.percent /= 2;
  return plan;
}

bool within_reach(const Map& map, const Weapon& weapon, Tile from, Tile to) {
  const bool in_line = from.x == to.x || from.y == to.y;
  return in_line && steps_between(from, to) <= weapon.reach && in_sight(map, from, to);
}

bool turns_to_meet(const Unit& unit) { return unit.watchful && able_to_fight(unit); }

// Whether it drew blood.
bool strike(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan) {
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
  return damage > 0;
}

}  // namespace

wire::Angle angle_of(Tile attacker, Tile target, Facing target_facing) {
  const Tile offset = attacker - target;
  const Tile forward = step(target_facing);
  const int ahead = offset.x * forward.x + offset.y * forward.y;
  const int aside = std::abs(offset.x * forward.y - offset.y * forward.x);
  if (ahead >= aside) return wire::FRONT;
  return -ahead > aside ? wire::REAR : wire::FLANK;
}

bool engaged(const State& state, const Unit& unit, Tile tile) {
  return std::ranges::any_of(state.units, [&](const Unit& foe) {
    return steps_between(foe.tile, tile) == 1 && foe.side() != unit.side() && able_to_fight(foe);
  });
}

Stance::Stance(const State& state, const Unit& unit, Tile at)
    : tile(at), may_shoot(ammunition_of(unit) > 0 && !engaged(state, unit, at)) {}

std::optional<AttackPlan> plan_attack(const State& state, const Unit& attacker, Stance from,
                                      const Unit& target) {
  const bool melee =
      within_reach(state.map(), *attacker.figures().melee.weapon, from.tile, target.tile);
  if (!melee && !from.may_shoot) return std::nullopt;
  const auto approach =
      turns_to_meet(target) ? wire::FRONT : angle_of(from.tile, target.tile, target.facing);
  const Encounter encounter{attacker, from.tile, target, target.tile, approach};
  const int blows = state.setup.order == Options::AGILITY ? blows_this_turn(attacker) : 1;

  if (melee) {
    AttackPlan plan = plan_melee(state, encounter);
    plan.blows = blows;
    if (approach == wire::REAR) plan.multiplier = attacker.figures().backstab;
    return plan;
  }
  auto plan = plan_shot(state, encounter);
  if (plan) plan->blows = std::min(blows, ammunition_of(attacker));
  return plan;
}

AttackPlan plan_free_attack(const State& state, const Unit& attacker, const Unit& target,
                            Tile leaving) {
  AttackPlan plan = plan_melee(state, {attacker, attacker.tile, target, leaving, wire::REAR});
  plan.free = true;
  return plan;
}

int blows_this_turn(const Unit& unit) {
  // An odd blow falls in every second turn.
  return (unit.figures().blows + unit.turns % 2) / 2;
}

int hitting_faces(const AttackPlan& plan) {
  // A 1 always misses and a 20 always hits.
  return plan.angle == wire::HELPLESS ? 20 : std::clamp(21 - plan.needed, 1, 19);
}

int damage_for(const AttackPlan& plan, int roll) {
  if (plan.percent == 0) return 0;
  return std::max(1, percent_of(std::max(1, roll) * plan.multiplier, plan.percent));
}

int least_roll(const AttackPlan& plan) {
  return plan.angle == wire::HELPLESS ? plan.dice.most() : plan.dice.least();
}

void turn_to(const Play& play, Unit& unit, Facing facing) {
  if (std::exchange(unit.facing, facing) == facing) return;
  play.tell(&Cue::mutable_faced, unit).set_facing(facing);
}

void resolve_attack(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan) {
  // A free attack is a passing cut: it doesn't turn the one who makes it.
  if (!plan.free) turn_to(play, attacker, facing_towards(attacker.tile, target.tile));
  if (turns_to_meet(target)) turn_to(play, target, facing_towards(target.tile, attacker.tile));
  target.watchful = false;

  bool wounded = false;
  for (int blow = 0; blow < plan.blows && target.standing(); ++blow) {
    if (strike(play, attacker, target, plan)) wounded = true;
  }
  // The rider comes after the last blow, so that all the blows have the forecast's odds.
  const auto& rider = plan.weapon->inflicts;
  if (!wounded || !rider || !target.standing() || immune_to(target, *rider->condition)) return;
  if (!roll_save(play, target, target.figures().save)) afflict(play, target, *rider);
}

}  // namespace othismos::skirmish
