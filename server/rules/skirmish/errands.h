// Set battles in which one unit must get away: a ward who is escorted, or a thief with the prize.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

bool on_errand(const State& state);

// The ward, or whoever has the prize, even if fallen or gone. Null if there is none.
const Unit* runner_of(const State& state);

// Nothing while it is carried. It goes back there when its bearer falls.
std::optional<Tile> prize_of(const State& state);

// For a unit that ends its turn.
void lift_prize(const Play& play, Unit& unit);

// Empty unless it is an errand.
std::string errand_in_words(const State& state);

}  // namespace othismos::skirmish
