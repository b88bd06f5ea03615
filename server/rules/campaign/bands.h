// What a pursuer brings to a fight: how its band grows, and what the ground makes of it.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// As four heroes would meet it today.
Band band_of(const Realm& realm, const Pursuer& pursuer);

// What all of its band have today. Null if nothing.
const Condition* temper_of(const Realm& realm, const Breed& breed);
// The creatures that these companies would meet, if they fought together.
Band band_against(const Realm& realm, const Band& band, const Forces& companies);

// What the site makes of one of that pursuer's creatures, or of a hero. Null if nothing.
const Condition* mood_at(const Realm& realm, const Site& site, const Pursuer& pursuer,
                         const Creature& creature);
const Condition* mood_at(const Realm& realm, const Site& site, const Hero& hero);

// Null unless the side has learnt it.
const Condition* weakness_known(const Realm& realm, Side side, const Breed& breed);

// Of two bands that have met in the hunt, one takes in the other.
void merge_bands(const Play& play);

// A hunter goes back to its lair knowing that ground, and armed against the class that hurt its
// band most.
void nurse_grudge(const Realm& realm, const Engagement& engagement, Pursuer& hunter);

int heroes_alive(const Realm& realm, const Forces& companies);

// What monsters gain from facing more heroes than one company has. Null if nothing.
const Condition* boldness_against(const Realm& realm, const Forces& companies);

}  // namespace othismos::campaign
