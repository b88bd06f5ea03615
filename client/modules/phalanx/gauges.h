// Between the fronts of each file: who gains there, and the odds of each side's shove.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

// With no `odds` there is only the pressure, as the tags of a shove take their place.
void paint_gauges(const PhalanxStage& stage, std::optional<int> pointed, bool odds);

}  // namespace othismos
