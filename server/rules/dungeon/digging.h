// A dungeon's floor, as the dice lay it out.
#pragma once

#include "server/rules/dungeon/delve.h"

namespace othismos::campaign {

// All in the dark, with the company on the stairs up.
Delve dig(const Delving& rules, const Dungeon& dungeon, int floor, Dice& dice);

}  // namespace othismos::campaign
