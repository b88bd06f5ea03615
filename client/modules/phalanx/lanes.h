// The ground that the walls stand on: a lane for each file.
#pragma once

#include "client/modules/phalanx/sky.h"

namespace othismos {

// Clay under our men and glaze under theirs, so a shove drives one colour into the other.
void paint_lanes(const PhalanxStage& stage, const Daylight& light, std::optional<int> lit_file);

// The same two colours beyond the lanes, between two heights on the screen.
void paint_open_ground(const PhalanxStage& stage, const Daylight& light, float top, float bottom);

// The height on the screen of the far edge of that file's lane.
float lane_edge(const PhalanxStage& stage, int file);

// A four-sided piece of the ground, given in cells.
void paint_plot(const PhalanxStage& stage, Box cells, Colour colour);

}  // namespace othismos
