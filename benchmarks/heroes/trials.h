// Each prints its part of docs/makers/balance.md.
#pragma once

#include "benchmarks/heroes/arena.h"

namespace othismos::skirmish {

void breed_parties(Arena& arena, const Tactics& tactics);
void try_cheap_tricks(Arena& arena);
void time_thinking(Arena& arena);
void weigh_draft(Arena& arena, const Tactics& tactics);
// Each of `only` against its alternatives; or, if that is empty, every pair.
void weigh_talents(Arena& arena, const Tactics& tactics, const std::vector<std::string>& only);

}  // namespace othismos::skirmish

namespace othismos::campaign {

void weigh_stands(skirmish::Arena& arena);

}  // namespace othismos::campaign
