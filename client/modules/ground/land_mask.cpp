#include "client/modules/ground/land_mask.h"

namespace othismos {

float land_noise(Point at, float wavelength, int seed) {
  const Point place = at * (1 / wavelength);
  const Point corner(std::floor(place.x), std::floor(place.y));
  const int x = static_cast<int>(corner.x);
  const int y = static_cast<int>(corner.y);
  const float across = eased(place.x - corner.x);
  const auto along = [&](int row) {
    const float start = scatter(x, row, seed);
    return start + (scatter(x + 1, row, seed) - start) * across;
  };
  const float upper = along(y);
  return 2 * (upper + (along(y + 1) - upper) * eased(place.y - corner.y)) - 1;
}

float LandMask::at(Point point) const {
  const auto index = [&](float steps, int first) {
    return std::clamp(static_cast<int>(std::floor(steps + 0.5F)) - first, 0, lattice_.side - 1);
  };
  return value(index(point.x / LandLattice::step.x, lattice_.left),
               index(point.y / LandLattice::step.y, lattice_.top));
}

LandMask LandMask::plus(const LandMask& other, float weight) const {
  return {lattice_, [&](int x, int y) { return value(x, y) + other.value(x, y) * weight; }};
}

LandMask LandMask::times(const LandMask& other) const {
  return {lattice_, [&](int x, int y) { return value(x, y) * other.value(x, y); }};
}

LandMask LandMask::within(const LandMask& other, float raised) const {
  return {lattice_,
          [&](int x, int y) { return std::min(value(x, y), other.value(x, y) + raised); }};
}

LandMask LandMask::lowered(int steps) const {
  return {lattice_,
          [&](int x, int y) { return value(x, std::clamp(y - steps, 0, lattice_.side - 1)); }};
}

LandMask LandMask::inverted() const {
  return {lattice_, [&](int x, int y) { return 1 - value(x, y); }};
}

// Marching squares. Point n has edge 2n to its right and edge 2n + 1 below it, and each edge that a
// contour crosses is linked to the next. The border counts as low, so that every contour closes.
std::vector<int> LandMask::links(float level) const {
  const int side = lattice_.side;
  std::vector<std::uint8_t> high(values_.size());
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) high[y * side + x] = value(x, y) > level ? 1 : 0;
  }
  std::vector<int> next(2 * values_.size(), -1);
  for (int at = 0; at + side + 1 < side * side; ++at) {
    const std::array corners{high[at], high[at + 1], high[at + side + 1], high[at + side]};
    if ((corners[0] + corners[1] + corners[2] + corners[3]) % 4 == 0) continue;
    const std::array edges{2 * at, 2 * at + 3, 2 * (at + side), 2 * at + 1};
    for (int from = 0; from < 4; ++from) {
      if (corners[from] <= corners[(from + 1) % 4]) continue;
      int to = (from + 1) % 4;
      while (corners[(to + 1) % 4] == 0) to = (to + 1) % 4;
      next[edges[from]] = edges[to];
    }
  }
  return next;
}

std::vector<LandLoop> LandMask::trace(float level, bool broken) const {
  std::vector<int> next = links(level);
  std::vector<LandLoop> loops;
  for (int first = 0; first < std::ssize(next); ++first) {
    if (next[first] < 0) continue;
    LandLoop loop;
    for (int edge = first; next[edge] >= 0; edge = std::exchange(next[edge], -1))
      add_crossing(loop, edge, level, broken);
    if (loop.size() > 2) loops.push_back(std::move(loop));
  }
  return loops;
}

void LandMask::add_crossing(LandLoop& loop, int edge, float level, bool broken) const {
  const bool upright = edge % 2 == 1;
  const int x = edge / 2 % lattice_.side;
  const int y = edge / 2 / lattice_.side;
  const int far_x = upright ? x : x + 1;
  const int far_y = upright ? y + 1 : y;
  const int line = upright ? lattice_.left + x : lattice_.top + y;
  if (std::min(x, y) == 0 || std::max(far_x, far_y) == lattice_.side - 1) {
    // The border is never seen, so it needs few points.
    const int along = upright ? x : y;
    if (along % 4 == 1 || along == lattice_.side - 2) loop.push_back(lattice_.at(x, y));
    return;
  }
  const float share = (level - value(x, y)) / (value(far_x, far_y) - value(x, y));
  Point point = between(lattice_.at(x, y), lattice_.at(far_x, far_y), share);
  if (broken) {
    // Of each three lines of the lattice, the first or the second has corners on it.
    const int three = static_cast<int>(std::floor(ratio(line, 3)));
    if (line - 3 * three != (scatter(three, edge % 2) < 0.5F ? 0 : 1)) return;
    const auto jog = [&](int salt) { return scatter(lattice_.left + x, lattice_.top + y, salt); };
    point = point + Point(jog(1) * 12 - 6, jog(2) * 10 - 5);
  }
  loop.push_back(point);
}

}  // namespace othismos
