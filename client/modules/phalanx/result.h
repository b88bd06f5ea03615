#pragma once

#include "client/modules/match/verdict.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

void add_to_saga(Saga& saga, const wire::PhalanxCue& cue, const PhalanxView& view);

// Who won and why, and the three of each side who dealt the most.
void paint_result(const Stage& stage);

}  // namespace othismos
