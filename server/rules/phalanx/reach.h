// Whom a weapon reaches from a place.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

constexpr bool is_strike(Deed deed) {
  return deed >= wire::Act::SWORD && deed <= wire::Act::JAVELIN;
}

constexpr Deed weapon_at(int rank) {
  return rank == front ? wire::Act::SWORD : rank == centre ? wire::Act::SPEAR : wire::Act::JAVELIN;
}

int javelins_left(const State& state, const Man& man);

// Whether a blow by the man at that place would come round the target's side.
bool flanks(const State& state, Side side, Place from, Place target);

// With the weapon of his rank.
bool reaches(const State& state, Side side, Place from, Place target);

}  // namespace othismos::phalanx
