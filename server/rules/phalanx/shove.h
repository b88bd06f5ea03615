// Othismos: one file puts its whole weight against the one opposite.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

constexpr int shove_spaces = 2;

// Each of these is for the side whose turn it is.
Verdict check_shove_time(const State& state);
Verdict check_shove(const State& state, int file);
std::vector<wire::ShoveOption> open_shoves(const State& state);
void shove(const Play& play, int file);

// The spaces that the first side has gained in the file, or lost.
int shift_of(const State& state, int file);

}  // namespace othismos::phalanx
