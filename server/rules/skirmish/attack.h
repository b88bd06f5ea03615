// Blows. One plan both quotes an attack and resolves it, so a forecast can't differ from the truth.
#pragma once

#include "server/rules/skirmish/driving.h"
#include "server/rules/skirmish/edges.h"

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
  int extra = 0;      // Damage that the multiplier leaves alone.
  int percent = 100;  // 0 if the weapon can't hurt the target.
  bool fiery = false;
  const Talent* follow_up = nullptr;  // A hit sets it off.
  std::optional<Landing> landing;     // Where that would drive the target.

  // Counted in `needed` already, and kept to explain it.
  int armour_class = 0;
  int bonus = 0;
  int range_penalty = 0;
  int cover = 0;
  Edges edges;

  bool operator==(const AttackPlan&) const = default;
};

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

// The one blow of a power, from where the attacker stands.
std::optional<AttackPlan> plan_strike(const State& state, const Unit& attacker,
                                      const does::Strike& strike, const Unit& target);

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
void foretell(const State& state, const AttackPlan& plan, const Unit& target,
              wire::Forecast& forecast);

void turn_to(const Play& play, Unit& unit, Facing facing);
void turn_towards(const Play& play, Unit& unit, Body other);

// Returns whether any blow hit. The plan's follow-up is the caller's to resolve.
bool resolve_attack(const Play& play, Unit& attacker, Unit& target, const AttackPlan& plan);

// By its own enchantment, or by a condition of its bearer.
bool is_magic(const Weapon& weapon, const Unit& bearer);

}  // namespace othismos::skirmish
