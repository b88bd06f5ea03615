// Who fights whom.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// Wherever hostile forces stand together and no battle is on, the first two to have come fight.
void begin_battles(const Play& play);

// A fight that does not wait for the day: the company and its allies there against that foe.
void pick_quarrel(const Play& play, ForceId id, const Breed& foe, const Quarrel& quarrel);

}  // namespace othismos::campaign
