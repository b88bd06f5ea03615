// Othismos: one file puts its whole weight against the one opposite.
#pragma once

#include "server/rules/phalanx/menace.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

constexpr int shove_spaces = 2;

// Whether the side has the men to shove in the file, whatever the moment.
bool can_shove_in(const State& state, Side side, int file);

// By how much its file would outweigh the enemy's there. `posts` are those of both sides.
int lead_in_shove(const State& state, Side side, int file, const BySide<Posts>& posts);
wire::Odds odds_to_outroll(const State& state, int lead);
wire::ShoveOption quote_shove(const State& state, Side side, int file);

// Each of these is for the side whose turn it is.
Verdict check_shove_time(const State& state);
Verdict check_shove(const State& state, int file);
std::vector<int> files_to_shove(const State& state);
void shove(const Play& play, int file);

// The spaces that the first side has gained in the file, or lost.
int shift_of(const State& state, int file);

}  // namespace othismos::phalanx
