// Where to stand, and which way to face.
#pragma once

#include "server/ai/skirmish/worth.h"

namespace othismos::skirmish {

struct Stand {
  Tile tile;
  int worth = 0;  // Before any action, and counting the free attacks on the way.
};

// An archer or a mage, who is better off a few tiles from the enemy.
bool keeps_back(const Unit& unit);

// The movement points from each tile of that map to what the active unit is making for.
Grid<int> points_to_goal(const Mind& mind, const Map& map);

// Of the points that it scores or denies by ending its turn there.
int worth_of_shrine(const Mind& mind, Tile tile);

// Where the active unit is, and everywhere that it may still move to, best first.
std::vector<Stand> weigh_stands(const Mind& mind, Dice& whim);

// The harm that the active unit may expect on that tile before its next turn.
int danger_at(const Mind& mind, Tile tile);

// Whether the active unit would rather leave the field than fight.
bool wants_out(const Mind& mind);

// The hardy as near the enemy as they can be, and the frail as far.
Command::Deploy deploy_for_first_blow(const State& state, Seat seat);

Facing best_facing(const Mind& mind);

}  // namespace othismos::skirmish
