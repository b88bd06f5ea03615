// A hoplite's shield and what it tells: its blazon is the man, its rim his health, and its tab his
// Arete and morale.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

// The rig that he is drawn with.
std::string hoplite_art(const PhalanxView& view, int man);

// The name of its drawing. No two men of a side share one, while there are others left.
std::string blazon_for(const PhalanxView& view, const Lore& lore, int man);

inline constexpr Colour menace_red{0xD8392F};

inline std::uint32_t dye_of_wall(bool ours) { return ours ? palette::wine.rgb : 0x2F7384; }

// The rim has a notch for each point of health, or 16 in all. Any health at all fills one.
struct ShieldRim {
  int notches = 1;
  int filled = 0;
  Colour colour;
};

ShieldRim rim_of(const PhalanxView& view, int man, bool ours);

// The `pose` is about its middle.
void paint_shield(Canvas& canvas, const LineUp& lines, const Lore& lore, int man, Box box,
                  Colour tint = {}, const Affine& pose = {});

// Under a shield whose middle is there.
void paint_shield_tab(const PhalanxStage& stage, int man, Point shield, bool chosen);

// With round ends for our side, and cut corners for theirs. Its colours must be opaque.
void paint_plate(Canvas& canvas, Box box, Livery livery, Colour fill, Colour edge);

}  // namespace othismos
