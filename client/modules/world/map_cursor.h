// What the player points at on the map, and how the keys and the gamepad get from one to the next.
// Points here are in the map's own coordinates.
#pragma once

#include "client/modules/common/world_map.h"
#include "client/modules/world/day_orders.h"

namespace othismos {

// Nothing, a place, a route, or a force with the place where it stands, if it is at one.
struct MapTarget {
  std::optional<int> place;
  std::optional<int> force;
  std::optional<std::size_t> route;

  bool operator==(const MapTarget&) const = default;
};

// Where the player's company is, or is bound; with none, the first place.
MapTarget home_target(const Outlook& outlook);
// Nothing for a route, or for a force that is gone.
std::optional<Point> point_of(const WorldView& world, const MapTarget& target);

// The nearest that lies that way, of the places and of the forces between places. At the map's
// edge it stays.
MapTarget step_cursor(const WorldView& world, const MapTarget& from, Point way);
// Round the places that are one march away: clockwise for 1, and the other way for -1.
MapTarget cycle_cursor(const Outlook& outlook, const MapTarget& from, int by);
// Of those places, the one that lies most nearly that way, if any does.
std::optional<int> march_towards(const Outlook& outlook, Point way);

}  // namespace othismos
