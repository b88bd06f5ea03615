#include "server/rules/campaign/pursuit.h"

namespace othismos::campaign {
namespace {

// On a route, a force is taken to be at the end that it is making for.
int place_of(const Body& body) { return body.spot.route ? body.bound_for : body.spot.place; }

bool marches_by_night(const Breed& breed, int day) {
  return breed.night_marches > 0 && day % breed.night_marches == 0;
}

// For each company, how many routes away each nearby place is.
using Nearness = std::vector<std::map<int, int>>;

Nearness nearness_in(const Realm& realm) {
  int farthest = 0;
  for (const Pursuer& one : realm.pursuers)
    farthest = std::max(farthest, one.breed ? one.breed->sight : 0);
  Nearness all(realm.companies.size());
  for (int index = 0; index < count(all); ++index) {
    for (int routes = 0; routes <= farthest; ++routes) {
      for (const int place : within(realm, std::nullopt, realm.companies[index].spot, routes)) {
        all[index].emplace(place, routes);
      }
    }
  }
  return all;
}

// Where the pursuer takes the company to be, by sight or by trail.
std::optional<int> lead_on(const Realm& realm, const Pursuer& pursuer, const Company& company,
                           const std::map<int, int>& nearness) {
  const Breed& breed = *pursuer.breed;
  const auto near = nearness.find(place_of(pursuer));
  const bool seen = breed.sight > 0 && near != nearness.end() && near->second <= breed.sight;
  if (breed.relentless || seen) return place_of(company);
  if (pursuer.spot.route) return std::nullopt;
  for (int index = count(company.trail) - 1; index >= 0; --index) {
    const Footprint& print = company.trail[index];
    if (print.place != pursuer.spot.place || realm.day - print.day > breed.nose) continue;
    return index + 1 < count(company.trail) ? company.trail[index + 1].place : place_of(company);
  }
  return std::nullopt;
}

void pick_up(const Realm& realm, Pursuer& pursuer, const Post& post, const Nearness& nearness) {
  const World& world = *realm.world;
  const Breed& breed = *pursuer.breed;
  // It has come to the end of what it knew, and gives up unless it learns more here.
  if (!pursuer.spot.route && pursuer.goal == pursuer.spot.place)
    pursuer.goal = pursuer.quarry = std::nullopt;
  int nearest = no_way;
  for (int index = 0; index < count(realm.companies); ++index) {
    const Company& company = realm.companies[index];
    const auto lead =
        company.out ? std::nullopt : lead_on(realm, pursuer, company, nearness[index]);
    if (!lead) continue;
    const int leagues = leagues_for(world, breed, place_of(pursuer), *lead);
    const bool too_far =
        breed.leash > 0 && leagues_for(world, breed, post.patrol.front(), *lead) > breed.leash;
    if (leagues >= nearest || too_far) continue;
    nearest = leagues;
    pursuer.goal = lead;
    pursuer.quarry = index;
  }
}

// Of the pack that hunts one company, the nearest goes for it and the rest for the ways out.
void cut_off(Realm& realm, int quarry) {
  const World& world = *realm.world;
  const int lair = place_of(realm.companies[quarry]);
  std::vector<Pursuer*> pack;
  for (Pursuer& one : realm.pursuers) {
    if (one.wakes <= realm.day && one.breed->pack && one.quarry == quarry && one.goal == lair)
      pack.push_back(&one);
  }
  if (pack.size() < 2) return;
  const auto leagues = [&](const Pursuer* one, int to) {
    return leagues_for(world, *one->breed, place_of(*one), to);
  };
  std::ranges::stable_sort(pack, {}, [&](const Pursuer* one) { return leagues(one, lair); });
  std::vector<int> exits = within(realm, std::nullopt, {lair}, 1);
  exits.erase(exits.begin());
  const auto take_nearest_exit = [&](const Pursuer* one) {
    const auto exit =
        std::ranges::min_element(exits, {}, [&](int place) { return leagues(one, place); });
    const int place = *exit;
    exits.erase(exit);
    return place;
  };
  for (Pursuer* one : pack) {
    if (exits.empty()) return;
    // The leader closes one way out by coming along it.
    const int exit = take_nearest_exit(one);
    if (one != pack.front() && leagues(one, exit) < no_way) one->goal = exit;
  }
}

int destination_of(const Realm& realm, Pursuer& pursuer, const Post& post) {
  if (pursuer.breed->invades) return realm.world->starts[0];
  if (pursuer.goal) return *pursuer.goal;
  if (pursuer.spot == Spot{post.patrol[pursuer.leg]})
    pursuer.leg = (pursuer.leg + 1) % count(post.patrol);
  return post.patrol[pursuer.leg];
}

std::optional<Step> step_towards(const World& world, const Pursuer& pursuer, int goal) {
  if (pursuer.spot == Spot{goal}) return std::nullopt;
  std::optional<Step> best;
  int shortest = no_way;
  for (const Step& step : steps_from(world, pursuer.spot)) {
    const int leagues = step.leagues + leagues_for(world, *pursuer.breed, step.to, goal);
    if (leagues >= shortest || !may_take(world, *pursuer.breed, world.routes[step.route], step.to))
      continue;
    shortest = leagues;
    best = step;
  }
  return best;
}

}  // namespace

std::vector<March> plan_pursuit(Realm& realm) {
  const World& world = *realm.world;
  const Nearness nearness = nearness_in(realm);
  const auto roams = [&](const Pursuer& one) {
    return one.wakes <= realm.day && one.breed->speed > 0;
  };
  for (int index = 0; index < count(world.posts); ++index) {
    if (roams(realm.pursuers[index]))
      pick_up(realm, realm.pursuers[index], world.posts[index], nearness);
  }
  for (int company = 0; company < count(realm.companies); ++company) cut_off(realm, company);

  std::vector<March> marches;
  for (int index = 0; index < count(world.posts); ++index) {
    Pursuer& pursuer = realm.pursuers[index];
    if (!roams(pursuer) || std::exchange(pursuer.beaten, false)) continue;
    if (std::exchange(pursuer.halts, std::max(0, pursuer.halts - 1)) > 0) continue;
    const auto step =
        step_towards(world, pursuer, destination_of(realm, pursuer, world.posts[index]));
    if (step)
      marches.push_back(
          {{most_companies + index}, *step, speed_of(*pursuer.breed, world.routes[step->route])});
  }
  return marches;
}

std::optional<int> quarry_at_dawn(const Realm& realm, int post) {
  Pursuer pursuer = realm.pursuers[post];
  if (post >= count(realm.world->posts) || pursuer.breed->speed == 0 || pursuer.breed->invades)
    return std::nullopt;
  pick_up(realm, pursuer, realm.world->posts[post], nearness_in(realm));
  return pursuer.quarry;
}

std::vector<March> plan_night_marches(const Realm& realm, const std::vector<March>& by_day) {
  const World& world = *realm.world;
  std::vector<March> marches;
  for (const March& earlier : by_day) {
    if (realm.company(earlier.force)) continue;
    const Pursuer& pursuer = realm.pursuer(earlier.force);
    const bool has_met = std::ranges::any_of(
        realm.companies, [&](const Company& one) { return !one.out && one.spot == pursuer.spot; });
    if (has_met || !pursuer.quarry || !marches_by_night(*pursuer.breed, realm.day)) continue;
    const int goal = pursuer.breed->relentless ? place_of(realm.companies[*pursuer.quarry])
                                               : pursuer.goal.value();
    if (const auto step = step_towards(world, pursuer, goal))
      marches.push_back(
          {earlier.force, *step, speed_of(*pursuer.breed, world.routes[step->route])});
  }
  return marches;
}

std::vector<int> road_of(const World& world, Pursuer pursuer, int place) {
  std::vector<int> road;
  while (const auto step = step_towards(world, pursuer, place)) {
    road.push_back(step->to);
    pursuer.spot = {step->to};
  }
  return road;
}

std::optional<int> day_of_arrival(const Realm& realm, Pursuer pursuer, int place) {
  const World& world = *realm.world;
  int marches = 0;
  while (const auto step = step_towards(world, pursuer, place)) {
    const int speed = speed_of(*pursuer.breed, world.routes[step->route]);
    if (speed == 0) return std::nullopt;
    marches += (step->leagues + speed - 1) / speed;
    pursuer.spot = {step->to};
  }
  if (marches == 0) return std::nullopt;
  int day = std::max(pursuer.wakes, realm.day + (realm.fighting ? 1 : 0)) + pursuer.halts +
            (pursuer.beaten ? 1 : 0);
  for (;; ++day) {
    marches -= marches_by_night(*pursuer.breed, day) ? 2 : 1;
    if (marches <= 0) return day;
  }
}

}  // namespace othismos::campaign
