#include "client/modules/world/map_cursor.h"

namespace othismos {

MapTarget home_target(const Outlook& outlook) {
  return {.place = outlook.own() ? outlook.own()->spot().to() : 0};
}

std::optional<Point> point_of(const WorldView& world, const MapTarget& target) {
  if (target.place) return point_of(world, *target.place);
  const wire::Force* force = entry_in(world.forces, target.force);
  return force ? std::optional(point_of(world, force->spot())) : std::nullopt;
}

MapTarget step_cursor(const WorldView& world, const MapTarget& from, Point way) {
  const Point start = point_of(world, from).value_or(world_shape * 0.5F);
  MapTarget best = from;
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](const MapTarget& target, Point point) {
    const Point offset = point - start;
    const float ahead = offset.x * way.x + offset.y * way.y;
    // Straying to the side costs more than going straight on.
    const float detour = 3 * offset.length() - 2 * ahead;
    if (ahead < 1 || detour >= least) return;
    least = detour;
    best = target;
  };
  for (int place = 0; place < world.map.places_size(); ++place)
    consider({.place = place}, point_of(world, place));
  for (const auto& [id, force] : world.forces) {
    if (force.spot().length() > 0) consider({.force = id}, point_of(world, force.spot()));
  }
  return best;
}

MapTarget cycle_cursor(const Outlook& outlook, const MapTarget& from, int by) {
  std::vector<int> places = outlook.targets(wire::DayOrder::MARCH);
  if (places.empty() || !outlook.own()) return from;
  const Point centre = point_of(outlook.world, outlook.own()->spot());
  std::ranges::sort(places, {},
                    [&](int place) { return (point_of(outlook.world, place) - centre).angle(); });
  const auto found = std::ranges::find(places, from.place.value_or(-1));
  if (found == places.end()) return {.place = by > 0 ? places.front() : places.back()};
  return {.place = places[(found - places.begin() + by + std::ssize(places)) % std::ssize(places)]};
}

std::optional<int> march_towards(const Outlook& outlook, Point way) {
  constexpr float least_agreement = 0.4F;  // The cosine of 66°.
  const std::vector<int> places = outlook.targets(wire::DayOrder::MARCH);
  if (places.empty() || !outlook.own()) return std::nullopt;
  const Point from = point_of(outlook.world, outlook.own()->spot());
  const auto agreement = [&](int place) {
    return std::cos((point_of(outlook.world, place) - from).angle() - way.angle());
  };
  const int best = std::ranges::max(places, {}, agreement);
  return agreement(best) > least_agreement ? std::optional(best) : std::nullopt;
}

}  // namespace othismos
