// The place where a phalanx is fought: all that lies under the men and behind them.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

// The ground's own, or else the one for its verge.
std::string backdrop_of(const wire::Pitch& pitch, const ArtFiles& files);

// `sun_arc` is where the sun's arc is painted, over this.
void paint_landscape(const PhalanxStage& stage, Box sun_arc, std::optional<int> lit_file,
                     const std::optional<ReserveBench>& bench);

}  // namespace othismos
