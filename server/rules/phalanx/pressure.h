// Who is gaining in each file.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

// Whether the side has anything to gain in the file: two files face each other there, neither has
// been driven back, and its pressure is not yet the most.
bool can_press(const State& state, Side side, int file);
void press(State& state, Side side, int file, int amount);

// These are 0 with no such rule.
int pressure_of(const State& state, int Pressure::* deed);
int pressure_of_push(const State& state, Side side);

}  // namespace othismos::phalanx
