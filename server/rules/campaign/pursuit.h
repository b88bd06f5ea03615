// How pursuers choose their way. They have no secrets to guess at, so this is a rule and no AI.
#pragma once

#include "server/rules/campaign/paths.h"

namespace othismos::campaign {

// A force's march for the day.
struct March {
  ForceId force;
  Step step;
  int speed = 0;
};

// From where everyone stands at dawn.
std::vector<March> plan_pursuit(Realm& realm);

// The company that the pursuer of that post will be after, if nobody moves before its next dawn.
std::optional<int> quarry_at_dawn(const Realm& realm, int post);

// For those that march twice today, from where the day's marches have left everyone.
std::vector<March> plan_night_marches(const Realm& realm, const std::vector<March>& by_day);

// The places that it would pass through on its way there, and that one.
std::vector<int> road_of(const World& world, Pursuer pursuer, int place);

// The day on which it would come to that place, if nobody stopped it. Nothing if it is there, or
// has no way.
std::optional<int> day_of_arrival(const Realm& realm, Pursuer pursuer, int place);

}  // namespace othismos::campaign
