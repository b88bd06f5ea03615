// The blows that a side has ready.
#pragma once

#include "server/rules/phalanx/strike.h"

namespace othismos::phalanx {

using Posts = std::vector<Post>;

Posts posts_of(const State& state, Side side);

// Visits each enemy whom he could strike were he ready, with the plan of that blow.
void for_blows(const State& state, const Post& striker, const Posts& enemies, const auto& visit) {
  const Man& man = *striker.man;
  if (man.prone || (striker.place.rank >= rear && javelins_left(state, man) == 0)) return;
  const Tunables& rules = state.rules();
  const int farthest = std::max({1, rules.javelin_files, rules.flank_files});
  for (const Post& target : enemies) {
    if (std::abs(target.place.file - striker.place.file) > farthest) continue;
    if (reaches(state, man.side(), striker.place, target.place))
      visit(target, plan_strike(state, striker, target));
  }
}

struct Menace {
  wire::Act act;
  StrikePlan plan;
  Chances chances;
  // The odds of a kill, plus the share of the target's health that it may be expected to take, in
  // ten thousandths.
  int weight = 0;
};

Menace menace_of(const Post& striker, const Post& target, const StrikePlan& plan);

// Every blow of the side's ready men, the most telling first.
std::vector<Menace> menaces_of(const State& state, Side side);

wire::Menace to_wire(const Menace& menace);

}  // namespace othismos::phalanx
