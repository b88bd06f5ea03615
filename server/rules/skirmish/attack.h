// Blows. One plan both quotes an attack and resolves it, so a forecast can't differ from the truth.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

struct AttackPlan {
  const Weapon* weapon = nullptr;
  bool missile = false;
  bool free = false;
  wire::Angle angle = wire::FRONT;
  int needed = 0;  // On the d20, with every modifier counted.
  int blows = 1;
  Throw dice;
  int multiplier = 1;
  int percent = 100;  // 0 if the weapon can't hurt the target.

  // Counted in `needed` already, and kept to explain it.
  int armour_class = 0;
  int bonus = 0;
  int range_penalty = 0;
  int cover = 0;

  bool operator==(const AttackPlan&) const = default;
};

// A diagonal counts in the target's favour.
wire::Angle angle_of(Tile attacker, Tile target, Facing target_facing);

// Would the unit, on that tile, be next to an enemy able to fight?
bool engaged(const State& state, const Unit& unit, Tile tile);

// A tile to attack from. Made once, it serves for every target.
struct Stance {
  Stance(const State& state, const Unit& unit, Tile at);

  Tile tile;
  bool may_shoot = false;
};

// With the melee weapon if it reaches, or else the missile; nothing if neither can be used.
std::optional<AttackPlan> plan_attack(const State& state, const Unit& attacker, Stance from,
                                      const Unit& target);
inline std::optional<AttackPlan> plan_attack(const State& state, const Unit& attacker, Tile from,
                                             const Unit& target) {
  return plan_attack(state, attacker, Stance(state, attacker, from), target);
}

// Against a unit that is stepping out of the tile `leaving`.
AttackPlan plan_free_attack(const State& state, const Unit& attacker, const Unit& target,
                            Tile leaving);

// The blows due to the unit in its present turn. Under initiative they are struck one at a time.
int blows_this_turn(const Unit& unit);

// How many faces of the d20 hit.
int hitting_faces(const AttackPlan& plan);

// For a roll of `plan.dice`.
int damage_for(const AttackPlan& plan, int roll);

// The least that `plan.dice` can come to. Against the helpless, that is their most.
int least_roll(const AttackPlan& plan);

wire::Odds odds_to_fell(const AttackPlan& plan, int health);
void foretell(const AttackPlan& plan, const Unit& target, wire::Forecast& forecast);

void turn_to(const Play& play, Unit& unit, Facing facing);
void resolve_attack(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan);

}  // namespace othismos::skirmish
