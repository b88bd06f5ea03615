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
  const LandMask outside = off.plus(bake.ragged, 7);
  const Colour shade{0x2A1204};
  bake.svg.shape(LandPath(outside.contours(8)), shade.faded(0.33F), shade.faded(0.35F), 1.5F);
  for (const float distance : {66.F, 150.F})
    bake.svg.fill(LandPath(off.plus(bake.patchy, 40).contours(distance)), shade.faded(0.12F));
  // Water under so warm a shade alone would look like mud.
  if (const auto wet = bake.mask_of(&BakedTile::is_wet)) {
    const LandMask surface = wet->within(outside.scaled(0.02F), 0.31F);
    bake.svg.fill(LandPath(surface.contours(0.47F)),
                  mixed({bake.colours.water}, {0x002838}, 0.5F).faded(0.45F));
  }
}

void bake_floors(LandBake& bake) {
  bake_soil(bake);
  bake_roads(bake);
  bake_undergrowth(bake);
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
      all = digest(all, tile.floor, leaves_no_footing(tile.prop) ? LandProp::ashes : tile.prop);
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
  bake_reed_beds(bake);
  bake_scree(bake);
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
