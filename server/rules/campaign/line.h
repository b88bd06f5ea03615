// A campaign's phalanx: who stands in the line, and what it makes of them.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

bool calls_for_phalanx(const Realm& realm, const Engagement& engagement);

phalanx::State field_phalanx(const Play& play, const Engagement& engagement);

// Those who fled come back to the camp, and some men have earned a name.
void leave_the_line(const Play& play, const Engagement& engagement, const phalanx::State& state);

}  // namespace othismos::campaign
