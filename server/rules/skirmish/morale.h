// Monsters losing heart, and units leaving the field.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A side's monsters check once for their leader, and once when half the side has fallen.
void check_morale(const Play& play);

// The active unit, being routed, makes for the nearest exit and leaves by it.
void flee(const Play& play);

void leave_field(const Play& play, Unit& unit);

}  // namespace othismos::skirmish
