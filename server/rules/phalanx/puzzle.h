// A puzzle: a set position, dice that always show their middle, and a goal.
#pragma once

#include "server/rules/phalanx/muster.h"

namespace othismos::phalanx {

// With these two a forecast is as sure as a puzzle's dice are.
inline Throw as_rolled(const State& state, Throw dice) {
  if (!state.puzzle) return dice;
  return {.bonus = dice.bonus + dice.dice * MiddleDice::middle_of(dice.sides)};
}
inline int faces_reaching(const State& state, int needed) {
  if (!state.puzzle) return 21 - needed;
  return MiddleDice::middle_of(20) >= needed ? 20 : 0;
}

State set_up(const Content& content, const Puzzle& puzzle, const Seating& seats);

// The solver's. A turn that he must skip is not one of them.
int turns_left(const State& state);

// Nothing while the puzzle is open, or if the battle is none.
std::optional<Result> outcome_of_puzzle(const State& state);

wire::Puzzle to_wire(const Puzzle& puzzle);

}  // namespace othismos::phalanx
