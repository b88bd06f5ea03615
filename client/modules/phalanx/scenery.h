// What is painted under the men and over them, and only tells.
#pragma once

#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

// Clay under our men and glaze under theirs, so a shove pushes one colour into the other.
void paint_pitch(const PhalanxStage& stage);

// Javelins, sparks, dust, and the name of a new phase.
void paint_spectacle(const PhalanxStage& stage, const PhalanxBeat& beat);

// For the masthead: the sun is as far along its arc as the meter has run down.
void paint_sun(Canvas& canvas, Box box, const PhalanxView& view);

}  // namespace othismos
