// The sky over a phalanx, which follows the sun.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

struct Daylight {
  Colour zenith;
  Colour horizon;
  Colour tint;  // Of all that it falls on.
  bool night = false;

  Colour on(Colour colour) const;
};

Daylight daylight_of(const PhalanxView& view, float hour);

// Down to the `horizon`, and brightest about the sun, whose arc is in `arc`.
void paint_sky(const PhalanxStage& stage, const Daylight& light, float horizon, Box arc);

// The sun is as far along its arc as the meter has run down.
void paint_sun(Canvas& canvas, Box arc, const PhalanxView& view, float hour);

}  // namespace othismos
