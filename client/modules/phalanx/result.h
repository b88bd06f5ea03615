#pragma once

#include "client/modules/match/verdict.h"
#include "client/modules/phalanx/line_up.h"

namespace othismos {

void add_to_saga(Saga& saga, const wire::PhalanxCue& cue, const PhalanxView& view);

// Who won and why, or whether a puzzle is solved. It has no victors.
Ending phalanx_ending(const PhalanxView& view, const wire::Table& table);

// That, and the three of each side who dealt the most.
Element phalanx_result(const View& view, const Lore& lore, const LineUp& lines,
                       const wire::Table& table, const Saga& saga);

}  // namespace othismos
