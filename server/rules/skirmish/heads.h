// A creature whose heads can be cut off, and grow again. For any other, these do nothing.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// The least blow that would take a head now. The last can't be taken.
std::optional<int> severing_blow(const Unit& unit);

void sever(const Play& play, Unit& unit, int damage);
void sear(const Play& play, Unit& unit);
void regrow(const Play& play, Unit& unit);

}  // namespace othismos::skirmish
