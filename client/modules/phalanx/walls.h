// The ground and the two shield walls.
#pragma once

#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

// Clay under our men and glaze under theirs, so a shove pushes one colour into the other.
// `seams` is where each file's boundary has got to.
void paint_pitch(const Stage& stage, const std::vector<float>& seams);

void paint_men(const Stage& stage, const std::optional<PhalanxBeat>& beat);

// Those between neighbours: all of them, or else the one man's, with marks on his distant kin.
void paint_bonds(const Stage& stage, bool all, std::optional<int> man);

// Javelins, sparks, dust, and the name of a new phase.
void paint_spectacle(const Stage& stage, const PhalanxBeat& beat);

}  // namespace othismos
