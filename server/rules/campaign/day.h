#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// Does all that needs no decision: plays the day once the orders are in, starts its battles, and
// ends it when they are over.
void carry_on(const Play& play);

}  // namespace othismos::campaign
