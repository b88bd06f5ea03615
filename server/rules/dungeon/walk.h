// A company's steps in a dungeon, and all that they stir up.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// The company must be below, with steps left today. Each stops short at anything new.
void walk_below(const Play& play, ForceId id, Tile to);
// By the way that a careful company would choose. Returns whether it had anywhere to go.
bool explore(const Play& play, ForceId id);

void search_below(const Play& play, ForceId id);

// Where exploring would take it next. Nothing if there is no more to see.
std::optional<Tile> next_goal(const Delving& rules, const Delve& delve);

// The companies at its place go down to that floor, which is dug if they were never on it.
void come_down_to(const Play& play, const Dungeon& dungeon, int place, int floor);

}  // namespace othismos::campaign
