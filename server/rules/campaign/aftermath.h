// What becomes of the winners and the losers of a battle.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// Called once, in the step that ends the battle.
void conclude(const Play& play, const Engagement& engagement);

}  // namespace othismos::campaign
