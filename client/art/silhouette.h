// Cuts the empty margins from a picture, and makes the line that goes round it.
#pragma once

#include <vector>

#include "client/art/raster_messages.h"

namespace othismos {

// Some part of a picture, with four bytes to a pixel and its opacity in the last.
struct Cutout {
  RasterArea area;
  std::vector<std::uint8_t> pixels;
};

// All that is not clear, with a clear pixel round it where the picture has one.
Cutout trimmed(const std::vector<std::uint8_t>& pixels, RasterSize size);

// Its shape in white, grown by that many pixels.
Cutout silhouette_of(const Cutout& cutout, float radius);

}  // namespace othismos
