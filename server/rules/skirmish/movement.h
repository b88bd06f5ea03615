// Where a unit can go, and what it costs in points and in free attacks.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

struct Route {
  Tiles path;  // Each tile entered.
  int cost = 0;

  Tile end() const { return path.back(); }
};

// One way of getting to a tile. A dearer way is kept too if it provokes other enemies, since it may
// lead on to somewhere with fewer free attacks in all.
struct Arrival {
  Tile tile;
  int cost = 0;
  UnitSet provoked = 0;
  int previous = 0;  // The step before, which comes earlier in the list.
};

// All of a unit's routes at once, as a tree whose root is where it stands.
struct Reach {
  std::vector<Arrival> steps;
  std::vector<int> ends;  // The last step of each route, the nearest tile first.
};

struct FreeAttack {
  UnitId enemy;
  int step = 0;  // It comes before this step of the path.
  Tile leaving;
};

// One route to each tile that the unit can stop on: the one with the fewest free attacks, and then
// the cheapest. Routes pass through allies. Hidden traps don't bend them.
Reach reach_of(const State& state, const Unit& unit);
std::vector<Route> routes_for(const State& state, const Unit& unit);
std::optional<Route> route_to(const State& state, const Unit& unit, Tile tile);

// In the order in which they come, and one at most from each enemy.
std::vector<FreeAttack> free_attacks_on(const State& state, const Unit& unit, const Route& route);

}  // namespace othismos::skirmish
