// One chunk while it is being written. All that varies in it follows from places on the map, never
// from places in the chunk, so that neighbours meet.
#pragma once

#include <functional>
#include <optional>

#include "client/modules/ground/chunk.h"
#include "client/modules/ground/land_sketch.h"

namespace othismos {

struct BakedTile : LandTile {
  int x = 0;
  int y = 0;
  LandFloor soil = LandFloor::open;   // Open, sand or cave: what would show if it were bare.
  LandFloor under = LandFloor::open;  // Its floor, or what a bridge crosses.

  Box box() const { return Box(0, 0, drawn_tile.x, drawn_tile.y).across(x).down(y); }
};

class LandBake {
 public:
  using Test = std::function<bool(const BakedTile&)>;

  LandBake(const LandPlan& whole, const LandChunk& part);

  const BakedTile& tile(int x, int y) const;
  const BakedTile& beside(const BakedTile& from, int across, int down) const {
    return tile(from.x + across, from.y + down);
  }
  const BakedTile& tile_at(Point point) const;
  // Those with that floor that are in the chunk or next to it, from the far to the near.
  std::vector<BakedTile> tiles_of(LandFloor floor) const;
  std::vector<BakedTile> tiles_of(const Test& test) const;

  // About 1 in the middle of each tile that passes and 0 in that of any other, blurred between
  // them, plus up to so much noise. Nothing if no tile passes.
  std::optional<LandMask> mask_of(const Test& test, float noise = usual_noise) const;
  std::optional<LandMask> mask_of(LandFloor floor) const;
  std::optional<LandMask> mask_of(LandProp prop) const;

  // Visits one point in each cell of a grid, with a luck from 0 up to 1. It is for fine detail, and
  // does nothing in a chunk without.
  void strew(Point spacing, int salt, const std::function<void(Point, float)>& visit,
             float disorder = 1) const;
  float luck(Point at, int salt) const {
    return plan.luck(static_cast<int>(at.x), static_cast<int>(at.y), salt);
  }

  // Any more, and an edge could cross the middle of a tile.
  static constexpr float usual_noise = 0.3F;

  const LandPlan& plan;
  const LandChunk& chunk;
  const RegionColours& colours;
  const LandLattice lattice;
  const LandMask ragged;  // Noise for edges.
  const LandMask patchy;  // Broader noise, for patches.
  LandSketch svg;

 private:
  LandMask blurred(const std::vector<float>& by_tile) const;
  LandFloor commonest_near(const BakedTile& middle, std::initializer_list<LandFloor> floors) const;

  int side_;
  std::vector<BakedTile> tiles_;
};

}  // namespace othismos
