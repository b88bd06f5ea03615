// Ways across a world.
#pragma once

#include <functional>

#include "server/rules/campaign/state.h"
#include "server/rules/sum.h"

namespace othismos::campaign {

constexpr int no_way = 60'000;

// Fills in the world's table of leagues, so that no pursuer need search for its way.
void chart(World& world);

bool may_take(const World& world, const Breed& breed, const Route& route, int to);
int leagues_for(const World& world, const Breed& breed, int from, int to);

// On foot and by ship, over the open routes.
int leagues_between(const World& world, int from, int to);

bool knows(const Realm& realm, Audience side, int route);

// A way out of a spot: to a neighbour, or to either end of the route that it is on.
struct Step {
  int to = 0;
  int route = 0;
  int leagues = 0;
};
std::vector<Step> steps_from(const World& world, const Spot& spot);

// The places within that many routes. Half a route counts as one.
std::vector<int> within(const Realm& realm, Audience side, const Spot& spot, int routes);

struct Ways {
  std::vector<int> cost;  // For each place; no_way if there is none.
  std::vector<int> before;

  // The places entered on the way there.
  std::vector<int> path_to(int place) const;
};

// `price` gives a step's cost, or nothing if it can't be taken.
Ways ways_from(const World& world, const Spot& spot,
               const std::function<std::optional<int>(const Step&)>& price);

Sum pace_of(const Realm& realm, const Company& company);
int speed_of(const Realm& realm, const Company& company);
int speed_of(const Breed& breed, const Route& route);

// A company's, in days, over the routes that its side knows.
Ways journeys_of(const Realm& realm, const Company& company);

}  // namespace othismos::campaign
