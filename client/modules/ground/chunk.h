// A square of the land, baked as one drawing from the tiles in and near it.
#pragma once

#include "client/modules/ground/land_plan.h"

namespace othismos {

struct LandChunk {
  // No tile that is farther from it can change it.
  static constexpr int reach = 3;

  int left = 0;  // In tiles.
  int top = 0;
  int span = 4;
  bool fine = true;  // With tufts, pebbles and cracks, which a small picture can't show.

  // As it is drawn, where a tile is `drawn_tile`. It overlaps its neighbours, so no seam shows.
  Box view() const;
  std::uint64_t key(const LandPlan& plan) const;
  // It has a hole for any floor of a maker's own.
  std::string svg(const LandPlan& plan) const;
};

}  // namespace othismos
