#include "server/rules/campaign/paths.h"

#include <queue>

namespace othismos::campaign {
namespace {

int way_of_travel(const Breed& breed) { return (breed.men ? 1 : 0) + (breed.sails ? 2 : 0); }

}  // namespace

void chart(World& world) {
  for (const Breed& breed :
       {Breed{}, Breed{.men = true}, Breed{.sails = true}, Breed{.men = true, .sails = true}}) {
    auto& table = world.leagues[way_of_travel(breed)];
    table.clear();
    for (int from = 0; from < count(world.places); ++from) {
      const Ways ways = ways_from(world, {from}, [&](const Step& step) {
        const bool open = may_take(world, breed, world.routes[step.route], step.to);
        return open ? std::optional(step.leagues) : std::nullopt;
      });
      table.insert(table.end(), ways.cost.begin(), ways.cost.end());
    }
  }
}

bool may_take(const World& world, const Breed& breed, const Route& route, int to) {
  return !route.hidden && (breed.sails || !route.site->sea) &&
         (breed.men || !world.places[to].site->sanctuary);
}

int leagues_for(const World& world, const Breed& breed, int from, int to) {
  return world.leagues[way_of_travel(breed)][from * world.places.size() + to];
}

int leagues_between(const World& world, int from, int to) {
  static const Breed traveller{.men = true, .sails = true};
  return leagues_for(world, traveller, from, to);
}

bool knows(const Realm& realm, Audience side, int route) {
  return !realm.world->routes[route].hidden || (side && has(realm.knowledge[*side].routes, route));
}

std::vector<Step> steps_from(const World& world, const Spot& spot) {
  if (spot.route) {
    const Route& route = world.routes[*spot.route];
    return {{route.from, *spot.route, spot.along},
            {route.to, *spot.route, route.length - spot.along}};
  }
  std::vector<Step> steps;
  for (const int route : world.places[spot.place].routes) {
    steps.push_back({world.routes[route].beyond(spot.place), route, world.routes[route].length});
  }
  return steps;
}

std::vector<int> within(const Realm& realm, Audience side, const Spot& spot, int routes) {
  std::vector<int> places;
  std::vector<Spot> rim{spot};
  if (!spot.route) places.push_back(spot.place);
  for (; routes > 0; --routes) {
    for (const Spot& from : std::exchange(rim, {})) {
      for (const Step& step : steps_from(*realm.world, from)) {
        if ((!from.route && !knows(realm, side, step.route)) || has(places, step.to)) continue;
        places.push_back(step.to);
        rim.push_back({step.to});
      }
    }
  }
  return places;
}

std::vector<int> Ways::path_to(int place) const {
  std::vector<int> path;
  for (; place >= 0 && cost[place] > 0 && cost[place] < no_way; place = before[place]) {
    path.insert(path.begin(), place);
  }
  return path;
}

Ways ways_from(const World& world, const Spot& spot,
               const std::function<std::optional<int>(const Step&)>& price) {
  Ways ways{std::vector(world.places.size(), no_way), std::vector(world.places.size(), -1)};
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto leave = [&](const Spot& from, int spent) {
    for (const Step& step : steps_from(world, from)) {
      const int cost = spent + price(step).value_or(no_way);
      if (cost >= ways.cost[step.to]) continue;
      ways.cost[step.to] = cost;
      ways.before[step.to] = from.route ? -1 : from.place;
      open.emplace(cost, step.to);
    }
  };
  if (!spot.route) ways.cost[spot.place] = 0;
  for (leave(spot, 0); !open.empty();) {
    const auto [cost, place] = open.top();
    open.pop();
    if (cost == ways.cost[place]) leave({place}, cost);
  }
  return ways;
}

Sum pace_of(const Realm& realm, const Company& company) {
  const Tunables& rules = realm.rules();
  return Sum("heroes", rules.speed)
      .add("levy", company.levy.empty() || realm.station ? 0 : -rules.levy_drag)
      .add("relic", company.relic ? -rules.relic_drag : 0)
      .at_least(1);
}

int speed_of(const Realm& realm, const Company& company) { return pace_of(realm, company).total(); }

int speed_of(const Breed& breed, const Route& route) {
  return route.site->road ? std::max(breed.speed, breed.road_speed) : breed.speed;
}

Ways journeys_of(const Realm& realm, const Company& company) {
  const int speed = speed_of(realm, company);
  return ways_from(*realm.world, company.spot, [&](const Step& step) {
    return knows(realm, company.side, step.route)
               ? std::optional((step.leagues + speed - 1) / speed)
               : std::nullopt;
  });
}

}  // namespace othismos::campaign
