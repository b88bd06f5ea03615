// Sword, spear and javelin. One plan both quotes a strike and resolves it.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/sum.h"

namespace othismos::phalanx {

struct StrikePlan {
  Sum against;
  Throw dice;
  bool flank = false;
  int depth = 0;  // The men behind the target who count.

  // On the d20. A 1 misses, and a 20 hits.
  int needed() const { return std::clamp(against.total(), 2, 20); }
  int hitting_faces() const { return 21 - needed(); }
  static int damage_for(int roll) { return std::max(1, roll); }
};

// For an act that has passed its check.
StrikePlan plan_strike(const State& state, const wire::Act& act);
wire::ActOption::Strike forecast_of(const State& state, const wire::Act& act);
void strike(const Play& play, const wire::Act& act);

}  // namespace othismos::phalanx
