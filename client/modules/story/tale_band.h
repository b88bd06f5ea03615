#pragma once

#include "client/paint/canvas.h"
#include "proto/wire.h"

namespace othismos {

// A frieze of the company's living heroes, if it has a camp, before whatever they have met. They
// are in their places when `arrival` is 1.
void paint_tale_band(Canvas& canvas, Box band, const wire::Camp* camp, const std::string& art,
                     float arrival);

}  // namespace othismos
