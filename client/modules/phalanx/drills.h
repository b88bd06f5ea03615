// How the deeds that draw no blood are acted out, and the fear that runs along a line.
#pragma once

#include "client/modules/phalanx/acting.h"

namespace othismos {

// His part, if he has one, in a beat whose cue is `acted`, or `shaken`.
void act_drill(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man);
void act_fright(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man);

// The share of the beat at which the fear comes to that man: the later, the farther he is.
float fear_arrives(const LineUp& lines, const wire::PhalanxCue::Shaken& shaken, int man);

}  // namespace othismos
