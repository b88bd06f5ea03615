// Who goes next: by agility buckets, or by initiative.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Somebody must be standing.
Place take_next_place(const Play& play);

// Under initiative, puts the rest of the unit's blows at the end of the round.
void queue_extra_attacks(State& state, const Unit& unit);

struct Upcoming {
  std::vector<UnitId> units;
  std::vector<int> ties;  // The places that a die may yet give to a later unit.
};

// Those that follow the active one, as far as can be told without rolling a die.
Upcoming upcoming(const State& state, int how_many);

}  // namespace othismos::skirmish
