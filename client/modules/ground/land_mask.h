// A value at each point of a lattice laid over a square of tiles, and its contours. The lattice is
// the same for the whole map, so the contours of neighbouring squares agree.
#pragma once

#include <vector>

#include "client/modules/ground/land_art.h"

namespace othismos {

// Smooth, and from -1 to 1.
float land_noise(Point at, float wavelength, int seed);

// It runs clockwise round what is above its level.
using LandLoop = std::vector<Point>;

struct LandLattice {
  static constexpr int to_a_tile = 8;
  static constexpr Point step = drawn_tile * (1.F / to_a_tile);

  int left = 0;  // In steps from the map's corner.
  int top = 0;
  int side = 0;  // In points.

  Point at(int column, int row) const {
    return {static_cast<float>(left + column) * step.x, static_cast<float>(top + row) * step.y};
  }
};

class LandMask {
 public:
  // `value` is given the column and the row of each point.
  LandMask(LandLattice lattice, const auto& value) : lattice_(lattice) {
    values_.reserve(static_cast<std::size_t>(lattice.side) * lattice.side);
    for (int row = 0; row < lattice.side; ++row) {
      for (int column = 0; column < lattice.side; ++column) values_.push_back(value(column, row));
    }
  }

  // At the nearest point.
  float at(Point point) const;
  LandMask plus(const LandMask& other, float weight) const;
  LandMask scaled(float factor) const { return plus(*this, factor - 1); }
  LandMask times(const LandMask& other) const;
  // What is above a level here and in the other, which is first raised by so much.
  LandMask within(const LandMask& other, float raised = 0) const;
  // Moved down the page by so many steps.
  LandMask lowered(int steps) const;
  LandMask inverted() const;

  std::vector<LandLoop> contours(float level) const { return trace(level, false); }
  // With few and uneven corners, as rock breaks.
  std::vector<LandLoop> broken_contours(float level) const { return trace(level, true); }

 private:
  float value(int column, int row) const { return values_[row * lattice_.side + column]; }
  std::vector<int> links(float level) const;
  std::vector<LandLoop> trace(float level, bool broken) const;
  void add_crossing(LandLoop& loop, int edge, float level, bool broken) const;

  LandLattice lattice_;
  std::vector<float> values_;
};

}  // namespace othismos
