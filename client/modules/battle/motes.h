// Where the copies of an effect's drawings are at one instant.
#pragma once

#include "client/paint/geometry.h"
#include "shared/staging/effect.h"

namespace othismos {

// On the screen.
struct EffectPlaces {
  float tile = 64;
  Point user;  // These three are on the ground.
  Point aim;
  std::vector<Point> area;
  Point hand;  // Over the user, and over the aim.
  Point heart;
  int seed = 0;
};

// One copy. Its drawing is the layer's size, until it is stretched.
struct Mote {
  Point at;
  Point stretch{1, 1};
  float angle = 0;
  float opacity = 1;
};

inline constexpr int most_motes = 160;

// `time` is as a layer's `during` counts it.
std::vector<Mote> motes_of(const EffectLayer& layer, const EffectPlaces& places, float time);

// On a flight that is `height` over the straight way at its middle.
Point along_arc(Point from, Point to, float height, float share);
float angle_along_arc(Point from, Point to, float height, float share);

}  // namespace othismos
