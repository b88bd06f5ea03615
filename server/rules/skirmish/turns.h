// The passage from one decision to the next.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Checks morale and victory, and plays out every turn that needs no decision. It returns with the
// battle over, or with a unit waiting for its player.
void carry_on(const Play& play);

void finish_turn(const Play& play);

}  // namespace othismos::skirmish
