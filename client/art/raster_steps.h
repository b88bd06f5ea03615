// The sizes at which art is drawn. They are few enough to keep, and so close that the next one up
// from any size is as good as that size.
#pragma once

#include "client/art/raster_messages.h"

namespace othismos {

// The least step that need not be enlarged to that many pixels, short of the largest there is.
RasterSize step_for(float width, float height);
// How badly a version of one size stands in for another, from 0. To enlarge is worse than to
// shrink.
float misfit(RasterSize version, RasterSize wanted);

}  // namespace othismos
