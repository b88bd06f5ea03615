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

}  // namespace othismos::campaign
