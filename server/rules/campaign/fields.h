// The map of a battle with a pursuer: the place's own, with each side where the day has put it.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

struct Approach {
  Plight plight = Plight::attacking;
  int road = 0;  // The place that the enemy came from; or, if it is attacked, that the company did.
  bool from_behind = false;  // It has followed the company along that road.
  int heroes = 0;
};

// The map that it is drawn from, or null if battles there are fought on a map just as it is.
const Map* field_for(const Realm& realm, const Spot& spot);

// There must be a field for the spot. The script may be null.
Map draw_field(const Realm& realm, const Spot& spot, const Approach& approach,
               const skirmish::Script* script);

}  // namespace othismos::campaign
