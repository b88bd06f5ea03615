// What stands or moves on the land, and so is not baked into it.
#pragma once

#include "client/modules/ground/ground.h"
#include "client/modules/ground/land_plan.h"

namespace othismos {

// The tiles from `left` and `top` up to, but not with, `right` and `bottom`.
struct TileSpan {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  std::int64_t count() const { return std::int64_t{right - left} * (bottom - top); }
  bool meets(TileSpan other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

// Those that touch the board's window, and so many more all round.
TileSpan tiles_in_sight(const Board& board, int margin = 0);

struct PlacedProp {
  const PropDrawing* drawing = nullptr;
  const std::string* flat = nullptr;  // Instead, the name of a maker's own drawing.
  Point feet;
  Box box;
  Affine pose;
  Box body;  // The part of the screen in which it would hide someone.
  float shade = 0;
  float opacity = 1;
};

std::vector<PlacedProp> props_in_sight(const Landscape& land, const LandPlan& plan);
// Waves, ashes, embers and sills, which lie under all marks.
std::vector<PlacedProp> flat_props_in_sight(const Landscape& land, const LandPlan& plan);

bool prepare_prop(Canvas& canvas, const PlacedProp& prop, const LandPlan& plan);
void paint_prop(Canvas& canvas, const PlacedProp& prop, const LandPlan& plan, float opacity);

}  // namespace othismos
