// What flies, flashes and rises over the men while a beat is acted out.
#pragma once

#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

// How far the beat shakes the picture, in a rig's units.
Point jolt_of(const PhalanxBeat& beat);

// The dust that a shove raises behind the men.
void paint_shove_dust(const PhalanxStage& stage, const PhalanxBeat& beat);

// Javelins, sparks, and the name of a new phase.
void paint_spectacle(const PhalanxStage& stage, const PhalanxBeat& beat);

// A point on the way of a javelin, or of the line that foretells it.
Point javelin_flight(Point from, Point to, float share);

}  // namespace othismos
