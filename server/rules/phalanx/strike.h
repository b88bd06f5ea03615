// Sword, spear and javelin. One plan both quotes a strike and resolves it.
#pragma once

#include "server/rules/phalanx/reach.h"

namespace othismos::phalanx {

// All that a man brings to a blow, whether he gives it or takes it. It is worked out once for a
// look at many blows.
struct Post {
  const Man* man = nullptr;
  Place place;
  int arete = 0;
  int morale = 0;
  int damage = 0;  // Added to his weapon's.
  int behind = 0;  // Men.
  bool shield_up = false;
  bool covered = false;
};

Post post_of(const State& state, const Man& man, Place place);
Post post_of(const State& state, ManId man);

struct StrikePlan {
  enum Term { base, their_arete, depth, shield, cover, our_arete, flanking, down, ground, terms };

  std::array<int, terms> against{};
  Throw dice;
  bool flank = false;
  int needed = 0;         // On the d20. A 1 misses, and a 20 hits.
  int hitting_faces = 0;  // Of the 20.

  static int damage_for(int roll) { return std::max(1, roll); }

  int hit_percent() const { return 5 * hitting_faces; }
};

// For a target whom he reaches.
StrikePlan plan_strike(const State& state, const Post& striker, const Post& target);
StrikePlan plan_strike(const State& state, const wire::Act& act);

// Over every fall of the dice.
struct Chances {
  std::uint64_t falls = 0;
  std::uint64_t kills = 0;
  std::uint64_t harm = 0;  // The health that he loses in them all together.
};

Chances chances_of(const StrikePlan& plan, int health);
wire::ActOption::Strike forecast_of(const State& state, const wire::Act& act);
void strike(const Play& play, const wire::Act& act);

}  // namespace othismos::phalanx
