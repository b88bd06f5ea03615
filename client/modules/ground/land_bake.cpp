#include "client/modules/ground/land_bake.h"

namespace othismos {
namespace {

constexpr int lattice_steps = LandLattice::to_a_tile;
// Enough for a cliff whose foot is outside the chunk to rise into it.
constexpr int lattice_margin = 11;

LandLattice lattice_over(const LandChunk& chunk) {
  return {chunk.left * lattice_steps - lattice_margin, chunk.top * lattice_steps - lattice_margin,
          chunk.span * lattice_steps + 2 * lattice_margin + 1};
}

// From -1 to 1. The bolder it is, the more of it lies near those.
LandMask two_octaves(const LandLattice& lattice, Point wavelengths, float boldness, int seed) {
  return {lattice, [&](int column, int row) {
            const Point at = lattice.at(column, row);
            const float sum = 0.76F * land_noise(at, wavelengths.x, seed) +
                              0.24F * land_noise(at, wavelengths.y, seed + 1);
            return sum * (1 + boldness) / (1 + boldness * std::abs(sum));
          }};
}

int whole_steps(float length, float step) { return static_cast<int>(std::floor(length / step)); }

}  // namespace

LandBake::LandBake(const LandPlan& whole, const LandChunk& part)
    : plan(whole),
      chunk(part),
      colours(whole.region().colours),
      lattice(lattice_over(part)),
      ragged(two_octaves(lattice, {104, 34}, 1, whole.seed + 10)),
      patchy(two_octaves(lattice, {170, 55}, 0, whole.seed + 12)),
      svg(part.view()),
      side_(part.span + 2 * LandChunk::reach) {
  for (int at = 0; at < side_ * side_; ++at) {
    const int x = chunk.left - LandChunk::reach + at % side_;
    const int y = chunk.top - LandChunk::reach + at / side_;
    tiles_.push_back({plan.at(x, y), x, y});
  }
  using enum LandFloor;
  for (BakedTile& one : tiles_) {
    const bool bare = one.floor == open || one.floor == sand || one.floor == cave;
    if (bare) {
      one.soil = one.floor;
    } else if (plan.region().underground) {
      one.soil = commonest_near(one, {cave, open, sand});
    } else {
      one.soil = commonest_near(one, {open, sand, cave});
    }
    one.under = one.floor;
    if (one.floor != bridge) continue;
    const auto drops = [&](int x, int y) { return beside(one, x, y).is_hollow(); };
    if (drops(-1, 0) || drops(1, 0) || drops(0, -1) || drops(0, 1))
      one.under = commonest_near(one, {water, shallows, chasm});
    if (plan.region().ships) one.under = water;
  }
}

// The first of them, if none is near.
LandFloor LandBake::commonest_near(const BakedTile& middle,
                                   std::initializer_list<LandFloor> floors) const {
  std::array<int, static_cast<int>(LandFloor::flat) + 1> weights{};
  for (int down = -2; down <= 2; ++down) {
    for (int across = -2; across <= 2; ++across) {
      const auto floor = static_cast<int>(beside(middle, across, down).floor);
      weights[floor] += 256 >> 2 * (std::abs(across) + std::abs(down));
    }
  }
  return std::ranges::max(floors, {},
                          [&](LandFloor one) { return weights[static_cast<int>(one)]; });
}

const BakedTile& LandBake::tile(int x, int y) const {
  const auto index = [&](int from_corner) {
    return std::clamp(from_corner + LandChunk::reach, 0, side_ - 1);
  };
  return tiles_[index(y - chunk.top) * side_ + index(x - chunk.left)];
}

const BakedTile& LandBake::tile_at(Point point) const {
  return tile(whole_steps(point.x, drawn_tile.x), whole_steps(point.y, drawn_tile.y));
}

std::vector<BakedTile> LandBake::tiles_of(LandFloor floor) const {
  return tiles_of([&](const BakedTile& one) { return one.floor == floor; });
}

std::vector<BakedTile> LandBake::tiles_of(const Test& test) const {
  std::vector<BakedTile> found;
  for (int y = chunk.top - 1; y <= chunk.top + chunk.span; ++y) {
    for (int x = chunk.left - 1; x <= chunk.left + chunk.span; ++x) {
      if (test(tile(x, y))) found.push_back(tile(x, y));
    }
  }
  return found;
}

LandMask LandBake::blurred(const std::vector<float>& by_tile) const {
  // Half eased: wholly, and a slanting shore would be a stair.
  std::array<float, lattice_steps> blur{};
  for (int step = 0; step < lattice_steps; ++step)
    blur[step] = std::lerp(ratio(step, lattice_steps), eased(ratio(step, lattice_steps)), 0.4F);
  // In steps from the middle of the first tile that is kept.
  constexpr int start = LandChunk::reach * lattice_steps - lattice_margin - lattice_steps / 2;
  return {lattice, [&](int column, int row) {
            const int x = start + column;
            const int y = start + row;
            const auto along = [&](int at) {
              return by_tile[at] + (by_tile[at + 1] - by_tile[at]) * blur[x % lattice_steps];
            };
            const int corner = y / lattice_steps * side_ + x / lattice_steps;
            return along(corner) +
                   (along(corner + side_) - along(corner)) * blur[y % lattice_steps];
          }};
}

std::optional<LandMask> LandBake::mask_of(const Test& test, float noise) const {
  std::optional<LandMask> mask;
  if (tiles_of(test).empty()) return mask;
  std::vector<float> passes;
  std::vector<float> gives;
  for (const BakedTile& one : tiles_) {
    const bool passed = test(one);
    int alike = 0;
    bool bridged = false;
    for (const auto& [x, y] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      alike += test(beside(one, x, y)) == passed ? 1 : 0;
      bridged = bridged || beside(one, x, y).floor == LandFloor::bridge;
    }
    // A tile with few of its kind beside it has no ground to spare, so it pushes back and gives
    // less to the noise. A bridge must find its banks where they are written.
    const float push = alike < 2 ? 0.22F : 0;
    passes.push_back(passed ? 1 + push : -push);
    const float give = bridged ? 0.2F : ratio(alike + 1, 4);
    gives.push_back(noise * (alike < 4 ? give : 0.4F));
  }
  mask = blurred(passes).plus(blurred(gives).times(ragged), 1);
  return mask;
}

std::optional<LandMask> LandBake::mask_of(LandFloor floor) const {
  return mask_of([&](const BakedTile& one) { return one.under == floor; });
}

std::optional<LandMask> LandBake::mask_of(LandProp prop) const {
  return mask_of([&](const BakedTile& one) { return one.prop == prop; });
}

void LandBake::strew(Point spacing, int salt, const std::function<void(Point, float)>& visit,
                     float disorder) const {
  if (!chunk.fine) return;
  const Box area = chunk.view().inset(-36);
  for (int y = whole_steps(area.y, spacing.y); y <= whole_steps(area.bottom(), spacing.y); ++y) {
    for (int x = whole_steps(area.x, spacing.x) - 1; x <= whole_steps(area.right(), spacing.x);
         ++x) {
      const Point cell = Point(x, y) + Point(y % 2 == 0 ? 0 : 0.5F, 0) +
                         Point(plan.luck(x, y, salt), plan.luck(x, y, salt + 1)) * disorder;
      const Point at(cell.x * spacing.x, cell.y * spacing.y);
      if (area.holds(at)) visit(at, plan.luck(x, y, salt + 2));
    }
  }
}

}  // namespace othismos
