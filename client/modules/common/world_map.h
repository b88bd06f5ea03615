// Where things are in the drawing of a campaign's world.
#pragma once

#include "client/link/world_view.h"
#include "client/paint/geometry.h"

namespace othismos {

// The protocol fixes it, for the drawing and for the places' coordinates.
inline constexpr Point world_shape(896, 576);

inline Point point_of(const WorldView& world, int place) {
  return {world.place(place).x(), world.place(place).y()};
}

inline Point point_of(const WorldView& world, const wire::Spot& spot) {
  return between(point_of(world, spot.from()), point_of(world, spot.to()),
                 ratio(spot.along(), spot.length()));
}

}  // namespace othismos
