#include "server/rules/campaign/marching.h"

namespace othismos::campaign {
namespace {

// Nothing for a company in a ring of followers, or behind one.
std::optional<int> leader_of(const Realm& realm, int company) {
  for (int hops = 0; hops < count(realm.companies); ++hops) {
    const auto& order = realm.companies[company].order;
    if (!order || realm.companies[company].out) return std::nullopt;
    if (order->kind() != DayOrder::FOLLOW) return company;
    company = order->target();
  }
  return std::nullopt;
}

std::optional<Step> step_of(const Realm& realm, int index) {
  const Company& company = realm.companies[index];
  const auto leader = leader_of(realm, index);
  if (!leader) return std::nullopt;
  const Company& head = realm.companies[*leader];
  const bool marches = head.order.value().kind() == DayOrder::MARCH;
  int to = marches           ? head.order.value().target()
           : head.spot.route ? head.bound_for
                             : head.spot.place;
  if (head.spot != company.spot) {
    const std::vector<int> path = journeys_of(realm, company).path_to(to);
    if (path.empty()) return std::nullopt;
    to = path.front();
  } else if (!marches) {
    return std::nullopt;
  }
  for (const Step& step : steps_from(*realm.world, company.spot)) {
    if (step.to == to) return step;
  }
  return std::nullopt;
}

// A force's day on one route, in leagues from its first end.
struct Stride {
  ForceId force;
  int from = 0;
  int to = 0;
};

bool cross(const Stride& a, const Stride& b) { return (a.from - b.from) * (a.to - b.to) < 0; }

void stop_at_crossings(const Realm& realm, int length, std::vector<Stride>& strides) {
  std::optional<int> point;
  std::vector<Stride*> stopped;
  for (Stride& a : strides) {
    for (const Stride& b : strides) {
      if (realm.faction(a.force) == realm.faction(b.force) || !cross(a, b)) continue;
      const int closing = (a.to - a.from) - (b.to - b.from);
      if (!point)
        point = std::clamp(a.from + (a.to - a.from) * (b.from - a.from) / closing, 1, length - 1);
      stopped.push_back(&a);
    }
  }
  for (Stride* stride : stopped) stride->to = point.value();
}

}  // namespace

DayOrder::Kind conduct_of(const Realm& realm, ForceId company) {
  if (step_of(realm, company.value)) return DayOrder::MARCH;
  const auto leader = leader_of(realm, company.value);
  if (leader == company.value) return realm.companies[*leader].order.value().kind();
  const bool wanders = leader && realm.companies[*leader].order.value().kind() == DayOrder::WANDER;
  return wanders ? DayOrder::WANDER : DayOrder::REST;
}

std::vector<March> plan_marches(const Realm& realm) {
  std::vector<March> marches;
  for (int index = 0; index < count(realm.companies); ++index) {
    const auto step = step_of(realm, index);
    if (!step) continue;
    // Those who march as one go at the pace of the slowest.
    int speed = never;
    for (int other = 0; other < count(realm.companies); ++other) {
      const bool together = leader_of(realm, other) == leader_of(realm, index) &&
                            realm.companies[other].spot == realm.companies[index].spot;
      if (together) speed = std::min(speed, speed_of(realm, realm.companies[other]));
    }
    marches.push_back({{index}, *step, speed});
  }
  return marches;
}

void march(Realm& realm, const std::vector<March>& marches) {
  const World& world = *realm.world;
  std::map<int, std::vector<Stride>> by_route;
  std::vector<bool> moves(most_companies + realm.pursuers.size());
  for (const auto& [force, step, speed] : marches) {
    const Route& route = world.routes[step.route];
    Body& body = realm.body(force);
    const int way = step.to == route.to ? 1 : -1;
    const int from = (way > 0 ? route.length : 0) - way * step.leagues;
    body.came_from = route.beyond(step.to);
    body.bound_for = step.to;
    body.arrival = 100 * std::min(step.leagues, speed) / speed;
    by_route[step.route].push_back({force, from, from + way * std::min(step.leagues, speed)});
    moves[force.value] = true;
    if (Company* company = realm.company(force)) {
      company->visiting.reset();
      company->indoors = nullptr;
    }
  }
  for (const ForceId force : realm.forces()) {
    if (moves[force.value]) continue;
    Body& body = realm.body(force);
    body.arrival = 0;
    if (body.spot.route)
      by_route[*body.spot.route].push_back({force, body.spot.along, body.spot.along});
  }
  for (auto& [index, strides] : by_route) {
    const Route& route = world.routes[index];
    stop_at_crossings(realm, route.length, strides);
    for (const Stride& stride : strides) {
      realm.body(stride.force).spot = {0, index, stride.to};
      if (stride.to == 0 || stride.to == route.length)
        arrive(realm, stride.force, stride.to == 0 ? route.from : route.to, index);
    }
  }
}

void march_by_night(Realm& realm, const std::vector<March>& marches) {
  if (marches.empty()) return;
  std::map<ForceId, int> arrivals;
  for (const ForceId force : realm.forces()) arrivals[force] = realm.body(force).arrival;
  for (const March& one : marches) arrivals[one.force] = 100;
  march(realm, marches);
  for (const auto& [force, arrival] : arrivals) realm.body(force).arrival = arrival;
}

void arrive(Realm& realm, ForceId force, int place, std::optional<int> route) {
  realm.body(force).spot = {place};
  realm.body(force).bound_for = place;
  Company* company = realm.company(force);
  if (!company) return;
  company->visiting.reset();
  company->indoors = nullptr;
  if (route && !has(realm.annals.routes, *route)) realm.annals.routes.push_back(*route);
  if (auto& visited = realm.knowledge[company->side].visited; !has(visited, place))
    visited.push_back(place);
  const Town* town = realm.town(company->spot);
  company->tile = town ? town->map->gate.value() : Tile{};
  // Water holds no trail.
  const Site* crossed = route ? realm.world->routes[*route].site : nullptr;
  const bool broken = !crossed || crossed->ford || crossed->sea;
  std::erase_if(company->trail, [&](const Footprint& print) {
    return broken || realm.day - print.day > trail_days;
  });
  company->trail.push_back({place, realm.day});
}

}  // namespace othismos::campaign
