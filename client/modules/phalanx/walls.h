// The two shield walls.
#pragma once

#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

void paint_men(const PhalanxStage& stage, const std::optional<PhalanxBeat>& beat);

// Those between neighbours: all of ours, or else the one man's, with marks on his distant kin.
void paint_bonds(const PhalanxStage& stage, bool all, std::optional<int> man);

}  // namespace othismos
