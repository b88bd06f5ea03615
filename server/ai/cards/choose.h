#pragma once

#include "server/ai/tactics.h"
#include "server/rules/cards/cards.h"

namespace othismos::cards {

// A move for the seat whose turn it is.
wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim);
// The first side's share of games played out from the board, with both hands guessed.
double estimate(const State& state);

}  // namespace othismos::cards
