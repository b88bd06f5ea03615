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

// The day on which an invader's march will end at the home city, if nobody stops it. Nothing if it
// is there, or has no way.
std::optional<int> day_of_arrival(const Realm& realm, Pursuer invader);

}  // namespace othismos::campaign
