// What things are worth to the active unit's side, in hundredths of a point of health.
#pragma once

#include "server/rules/skirmish/attack.h"

namespace othismos::skirmish {

// What tells one level of AI from another.
struct Temper {
  int noise = 0;         // The most that chance adds to a choice.
  int caution = 0;       // Percent of the harm that it expects on a tile, counted against the tile.
  int power_stands = 1;  // Tiles from which it weighs its spells and items: its search budget.
  int thrift = 0;        // What a spell or an item must be worth before it is spent.
  bool shrewd = false;   // Weighs foes by the harm they do, and looks at who moves next.
  int nodes = 0;         // The positions that it may play out in its head for one choice.
  int boon_percent = 100;  // These two scale what it makes of a good condition, and of healing.
  int healing_percent = 100;
  bool single_minded = false;  // It goes for the weakest foe.
  bool rooted = false;         // It never leaves the tiles that its side starts on.
};

struct Mind {
  const State& state;
  Temper temper;

  const Unit& self() const { return state.active(); }
  bool is_foe(const Unit& unit) const { return unit.standing() && unit.side() != self().side(); }
};

constexpr int ordinary_menace = 250;

// In hundredths.
int mean_of(Throw dice);

// Hundredths of a point, over all the plan's blows.
int expected_damage(const AttackPlan& plan);

// The damage of one turn with this arm against an ordinary target, or against this one.
int punch_of(const Figures& figures, const Arm& arm, const Unit* target = nullptr);

// The harm that a unit does in an ordinary unit's turn.
int menace_of(const Unit& unit);

bool is_frail(const Unit& unit);

int steps_to_enemy(const State& state, const Unit& unit);

// What the unit would go on to do if it were left standing.
int stake_in(const Mind& mind, const Unit& unit);
int worth_of_fall(const Mind& mind, const Unit& unit);

// What this much damage to the unit is worth to its enemies.
int worth_of_damage(const Mind& mind, const Unit& unit, int hundredths);

int worth_of_attack(const Mind& mind, const AttackPlan& plan, const Unit& target);

}  // namespace othismos::skirmish
