#include "client/modules/ground/chunk.h"

#include "client/modules/ground/layers.h"
#include "client/paint/digest.h"

namespace othismos {
namespace {

// Deeper in steps, from the edge of play outward.
void bake_verge(LandBake& bake) {
  const LandPlan& plan = bake.plan;
  const Point far(drawn_tile.x * ratio(plan.columns, 1), drawn_tile.y * ratio(plan.rows, 1));
  const LandMask off(bake.lattice, [&](int column, int row) {
    const Point at = bake.lattice.at(column, row);
    const Point out(std::max(-at.x, at.x - far.x), std::max(-at.y, at.y - far.y));
    const float most = std::max(out.x, out.y);
    return out.x > 0 && out.y > 0 ? out.length() : most;
  });
  const LandPath edge(off.plus(bake.ragged, 6).contours(5));
  bake.svg.shape(edge, Colour{0x1C120C, 0.36F}, palette::glaze.faded(0.4F), 1.5F);
  for (const float distance : {62.F, 150.F})
    bake.svg.fill(LandPath(off.plus(bake.patchy, 30).contours(distance)), {0x1C120C, 0.14F});
}

void bake_floors(LandBake& bake) {
  bake_soil(bake);
  bake_roads(bake);
  bake_water(bake);
  bake_paving(bake);
}

}  // namespace

Box LandChunk::view() const {
  const auto tiles = [](int count) { return drawn_tile * static_cast<float>(count); };
  const float overlap = fine ? 2 : 8;
  return Box(tiles(left).x, tiles(top).y, tiles(span).x, tiles(span).y).inset(-overlap);
}

std::uint64_t LandChunk::key(const LandPlan& plan) const {
  std::uint64_t all =
      digest(left, top, span, fine, plan.style->key, plan.seed, plan.columns, plan.rows);
  for (int y = top - reach; y < top + span + reach; ++y) {
    for (int x = left - reach; x < left + span + reach; ++x) {
      const LandTile tile = plan.at(x, y);
      all = digest(all, tile.floor, tile.prop);
    }
  }
  return all;
}

std::string LandChunk::svg(const LandPlan& plan) const {
  LandBake bake(plan, *this);
  if (const auto flat = bake.mask_of(LandFloor::flat)) {
    const LandPath rest(flat->inverted().contours(0.5F));
    bake.svg.clipped(rest, [&] { bake_floors(bake); });
    bake.svg.stroke(rest, palette::glaze.faded(0.6F), 2);
  } else {
    bake_floors(bake);
  }
  bake_undergrowth(bake);
  bake_hills(bake);
  bake_chasms(bake);
  bake_footings(bake);
  if (plan.region().ships) {
    bake_decks(bake);
  } else {
    bake_bridges(bake);
  }
  bake_cliffs(bake);
  bake_walls(bake);
  bake_verge(bake);
  return std::move(bake.svg).finished();
}

}  // namespace othismos
