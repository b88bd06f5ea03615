// What sets one file's ground apart: a slope, a stream, a wall.
#pragma once

#include "client/modules/phalanx/sky.h"

namespace othismos {

// Its name in the glossary, or else its id. Empty for a plain file.
std::string feature_name(const LineUp& lines, const Lore& lore, int file);
// What it does, and for whom.
std::string feature_effect(const LineUp& lines, const Lore& lore, int file);

// A drawing of 3 to 1 is repeated along the lane, which is its lower three quarters. It is drawn
// for a holder on the left, and mirrored for one on the right.
void paint_feature(const PhalanxStage& stage, int file, const Daylight& light);

// A lane is at the men's feet and the eye is on their shields, so a gauge shows a piece of it too.
void paint_feature_sample(const PhalanxStage& stage, int file, Box box);

// Where its name stands, in cells: behind the enemy, and clear of the men of nearer files.
Point feature_sign(const LineUp& lines, int file);
void paint_feature_signs(const PhalanxStage& stage, std::optional<int> lit_file);

}  // namespace othismos
