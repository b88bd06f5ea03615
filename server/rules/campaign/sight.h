// What each side sees, and remembers having seen.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

std::vector<int> in_sight_of(const Realm& realm, Side side);

// As anyone who sees it would describe it. `body` is its own, or its decoy's.
wire::Force sighting_of(const Realm& realm, Audience viewer, ForceId force, const Body& body);
wire::Spot to_wire(const World& world, const Spot& spot);

// Brings both sides' sightings up to date.
void observe(Realm& realm);

}  // namespace othismos::campaign
