// A unit's place and pose at one instant. It knows nothing of the screen.
#pragma once

#include <span>

#include "client/figures/figure.h"
#include "client/paint/palette.h"
#include "proto/wire.h"

namespace othismos {

// One instant of a clip, whoever's it is.
struct ClipInstant {
  enum class Measure {
    seconds,  // It goes round and round.
    cycles,   // Likewise, but `at` counts the rounds.
    share,
    contact,  // `at` is -1 at its start, 0 at its contact, and 1 at its end.
  };

  std::string clip = "idle";
  Measure measure = Measure::seconds;
  float at = 0;
};

// Places are in tiles, from the map's top left corner.
struct Act {
  Point place;      // Of its base.
  Point offset;     // Of its feet from there.
  float lift = 0;   // Off the ground.
  float aside = 0;  // Its base is shown this far to the right, still within its tile.
  int span = 1;     // The side of the square that it covers.
  Point stretch{1, 1};
  wire::Facing facing = wire::EAST;
  bool leftward = false;
  bool shooting = false;
  ClipInstant rest;
  ClipInstant play;
  float weight = 0;   // How much of it is `play`, and not `rest`.
  float opacity = 1;  // It is 0 for one who is not on the field.
  float life = 1;     // As it falls to 0, the base goes and the colours fade.
  Colour flash{.opacity = 0};
  float lost = 0;  // Health that has just gone, and is still draining from its bar.
};

// How much room a unit takes, where a man takes 1.
float bulk_of(const wire::Sheet& sheet);

Posture posture_of(const Figure& figure, const Act& act);

// Those who stand in a column would hide each other, so each row steps a little to its own side.
void make_room(std::span<Act* const> acts);

}  // namespace othismos
