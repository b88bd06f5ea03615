// Handing things to a comrade, or to an ally at the same spot.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

using Gift = wire::TownCommand::Gift;

Verdict check_gift(const State& state, ForceId id, const Gift& gift);
void give(const Play& play, ForceId id, const Gift& gift);

}  // namespace othismos::campaign
