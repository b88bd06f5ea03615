#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

int scaled(const Unit& unit, int figure, int Condition::* percent) {
  for (const auto& [condition, turns] : unit.afflictions) {
    figure = percent_of(figure, condition->*percent);
  }
  return figure;
}

void end_conditions(const Play& play, Unit& unit, const auto& ends) {
  for (const Affliction& affliction : unit.afflictions) {
    if (!ends(affliction)) continue;
    play.tell(&Cue::mutable_recovered, unit).set_condition(affliction.condition->id);
  }
  std::erase_if(unit.afflictions, ends);
}

}  // namespace

int movement_of(const Unit& unit) {
  return scaled(unit, unit.figures().movement, &Condition::movement_percent);
}

int agility_of(const Unit& unit) {
  // An empty bucket that never filled would stall the battle.
  return std::max(1, scaled(unit, unit.figures().agility, &Condition::agility_percent));
}

int ammunition_of(const Unit& unit) {
  const auto& missile = unit.figures().missile;
  return missile ? std::max(0, missile->weapon->ammunition - unit.shots) : 0;
}

int bare_armour_class(const State& state, const Unit& unit) {
  return unit.figures().armour_class - from_conditions(unit, &Condition::armour) -
         (unit.defending ? state.content().rules.defend_bonus : 0);
}

int from_conditions(const Unit& unit, int Condition::* field) {
  int sum = 0;
  for (const auto& [condition, turns] : unit.afflictions) sum += condition->*field;
  return sum;
}

const Condition* condition_with(const Unit& unit, bool Condition::* flag) {
  for (const auto& [condition, turns] : unit.afflictions) {
    if (condition->*flag) return condition;
  }
  return nullptr;
}

Condition::Guard guard_of(const Unit& unit) {
  auto worst = Condition::Guard::up;
  for (const auto& [condition, turns] : unit.afflictions) worst = std::max(worst, condition->guard);
  return worst;
}

bool suffers(const Unit& unit, const Condition& condition) {
  return std::ranges::count(unit.afflictions, &condition, &Affliction::condition) > 0;
}

bool immune_to(const Unit& unit, const Condition& condition) {
  return has(unit.figures().defences.immune, &condition);
}

bool able_to_act(const Unit& unit) {
  return unit.standing() && !condition_with(unit, &Condition::loses_turn);
}

bool able_to_move(const Unit& unit) { return able_to_act(unit) && movement_of(unit) > 0; }

bool able_to_fight(const Unit& unit) {
  return able_to_act(unit) && !unit.routed && guard_of(unit) == Condition::Guard::up;
}

bool turns_to_meet(const Unit& unit) { return unit.watchful && able_to_fight(unit); }

bool eludes(const Unit& unit, int steps) {
  return steps > 1 && condition_with(unit, &Condition::elusive) != nullptr;
}

bool recharged(const Unit& unit, const Talent& talent) {
  return std::ranges::count(unit.recharges, &talent, &Recharge::talent) == 0;
}

void spend(Unit& unit, const Talent& talent) {
  if (talent.recharge > 0) unit.recharges.push_back({&talent, unit.turns + talent.recharge});
}

wire::Affliction to_wire(const Affliction& affliction) {
  wire::Affliction out;
  out.set_condition(affliction.condition->id);
  out.set_turns(affliction.turns);
  return out;
}

void suffer(const Play& play, Unit& unit, int damage) {
  if (damage == 0) return;
  unit.health = std::max(0, unit.health - damage);
  if (unit.health > 0) {
    end_conditions(play, unit, [](const Affliction& one) { return one.condition->ends_on_harm; });
    return;
  }
  unit.status = wire::Unit::FALLEN;
  unit.afflictions.clear();
  unit.omen.reset();
  play.tell(&Cue::mutable_fell, unit);
}

void harm(const Play& play, Unit& unit, int roll, int damage, const Condition* cause,
          const Terrain* ground) {
  damage = std::max(0, damage);
  auto& harmed = play.tell(&Cue::mutable_harmed, unit);
  harmed.set_roll(roll);
  harmed.set_damage(damage);
  harmed.set_health(std::max(0, unit.health - damage));
  if (cause) harmed.set_condition(cause->id);
  if (ground) harmed.set_terrain(ground->id);
  suffer(play, unit, damage);
}

void undergo(const Play& play, Unit& unit, const Harm& what, const Terrain* ground) {
  if (what.damage) {
    const int roll = play.dice.roll(*what.damage);
    harm(play, unit, roll, roll, nullptr, ground);
  }
  if (what.inflicts && unit.standing()) afflict(play, unit, *what.inflicts);
}

void heal(const Play& play, Unit& unit, int amount, int roll) {
  amount = std::clamp(amount, 0, unit.wounds());
  if (amount == 0 && roll == 0) return;
  unit.health += amount;
  auto& healed = play.tell(&Cue::mutable_healed, unit);
  healed.set_roll(roll);
  healed.set_amount(amount);
  healed.set_health(unit.health);
}

void afflict(const Play& play, Unit& unit, const Affliction& affliction) {
  auto& afflicted = play.tell(&Cue::mutable_afflicted, unit);
  *afflicted.mutable_affliction() = to_wire(affliction);
  afflicted.set_immune(immune_to(unit, *affliction.condition));
  if (afflicted.immune()) return;
  const auto same =
      std::ranges::find(unit.afflictions, affliction.condition, &Affliction::condition);
  if (same == unit.afflictions.end()) {
    unit.afflictions.push_back(affliction);
  } else {
    same->turns = std::max(same->turns, affliction.turns);
  }
}

void cure(const Play& play, Unit& unit, const Condition& condition) {
  end_conditions(play, unit, [&](const Affliction& one) { return one.condition == &condition; });
}

void break_cover(const Play& play, Unit& unit) {
  end_conditions(play, unit, [](const Affliction& one) { return one.condition->ends_on_attack; });
}

bool roll_save(const Play& play, const Unit& unit, int needed) {
  const wire::Check check = play.dice.at_least(needed);
  *play.tell(&Cue::mutable_save_rolled, unit).mutable_check() = check;
  return check.passed();
}

void begin_conditions(const Play& play, Unit& unit) {
  heal(play, unit, unit.figures().defences.regeneration);
  for (Affliction& affliction : unit.afflictions) --affliction.turns;
  // Harm can end conditions, so this walks a copy.
  for (const auto& [condition, turns] : std::vector(unit.afflictions)) {
    if (!condition->damage || !unit.standing()) continue;
    const int roll = play.dice.roll(*condition->damage);
    harm(play, unit, roll, roll, condition);
  }
}

void lapse_conditions(const Play& play, Unit& unit) {
  end_conditions(play, unit, [](const Affliction& one) { return one.turns <= 0; });
  std::erase_if(unit.recharges, [&](const Recharge& one) { return one.until <= unit.turns; });
}

}  // namespace othismos::skirmish
