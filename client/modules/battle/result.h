#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/match/verdict.h"

namespace othismos {

void add_to_saga(Saga& saga, const wire::SkirmishCue& cue, const SkirmishView& view);

// Who won and why, and how each side came out of it.
void paint_result(const Field& field);

}  // namespace othismos
