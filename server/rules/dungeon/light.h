// What a company below can see, and where it can go by what it has seen.
#pragma once

#include "server/rules/dungeon/delve.h"

namespace othismos::campaign {

// The floor as it is, seen or not.
Map map_of(const Delve& delve);

// What the torch shows, and whatever is in sight by the light of a fire; with the walls round it.
Grid<char> lit_in(const Delving& rules, const Delve& delve);

// Adds what is lit to what has been seen, and returns it.
Grid<char> look_about(const Delving& rules, Delve& delve);

// The steps from the company to each tile, over those that it has seen and through the doors that
// it can open.
Grid<int> steps_known(const Delving& rules, const Delve& delve);

// Whether the side knows that it is there now.
bool is_known(const Delve& delve, const Grid<char>& lit, const Feature& feature);

// One that is near enough for its draught to be felt. Otherwise null.
const Feature* secret_door_near(const Delve& delve);

}  // namespace othismos::campaign
