// Drawing up a side: at the start, at a reprieve, and in camp.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

inline constexpr std::array formations{wire::TWO_ROWS, wire::SQUARE};

// The part of the ground that a formation covers.
struct Shape {
  int first_file = 0;
  int files = 0;
  int ranks = 0;
};

Shape shape_of(const Ground& ground, wire::Formation formation);

// How many men may be healed in the present pause.
int tending_allowed(const State& state);

Verdict check_plan(const State& state, Side side, const Plan& plan);

// The formation filled with these men in their order, from the front and from the middle outwards.
// Those whom the day has no room for go into the reserve.
Order draw_up(const State& state, wire::Formation formation, const Men& men);

// Those who may be in the field after the present pause.
Men men_at_hand(const State& state, Side side);

// A plan that suits traits, bonds and wounds.
Plan suggest_plan(const State& state, Side side, wire::Formation formation);

// Makes the plan the side's order, and heals the men that it names. It rolls no die.
void carry_out(State& state, Side side, const Plan& plan, Cues& cues);

}  // namespace othismos::phalanx
