// Fitting a map to a set battle.
#pragma once

#include "server/rules/map.h"
#include "server/rules/skirmish/definitions.h"

namespace othismos::skirmish {

// Enough tiles for the largest band, with a great one in it.
constexpr int entrance_size = 12;

// The cheapest way between the ends of the map, less what lies in the enemy's zones.
Tiles road_across(const Map& map);

// For an ambush: on the road, as far along it as leaves the company its own ground. Waves come from
// its end.
void string_out_enemy(Map& map);

// Gives a map with its zones the script's objective and words, and any exits and prize.
void set_to_script(Map& map, const Script* script);

}  // namespace othismos::skirmish
