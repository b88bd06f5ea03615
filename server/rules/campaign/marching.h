// Everyone moves at once.
#pragma once

#include "server/rules/campaign/pursuit.h"

namespace othismos::campaign {

constexpr int trail_days = 3;

// What a company's order comes to: one that follows does as its leader does, or goes after it.
DayOrder::Kind conduct_of(const Realm& realm, ForceId company);
std::vector<March> plan_marches(const Realm& realm);

// Hostile forces that would pass each other on a route stop together on it.
void march(Realm& realm, const std::vector<March>& marches);

// After all the others, who keep the hour at which they came.
void march_by_night(Realm& realm, const std::vector<March>& marches);

// Puts the force at a place that it has reached by that route, if by any.
void arrive(Realm& realm, ForceId force, int place, std::optional<int> route);

}  // namespace othismos::campaign
