// The ground under each kind of prop.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

// A bed of one colour, with a darker heart. Returns its mask.
std::optional<LandMask> bake_bed(LandBake& bake, LandProp prop, std::uint32_t colour) {
  auto bed = bake.mask_of(prop);
  if (!bed) return bed;
  bake.svg.fill(LandPath(bed->contours(0.38F)), Colour{colour, 0.45F});
  bake.svg.fill(LandPath(bed->contours(0.5F)), {colour});
  bake.svg.fill(LandPath(bed->within(bake.patchy, 0.8F).contours(0.8F)), darker(colour, 0.1F));
  return bed;
}

void bake_leafy_bed(LandBake& bake, LandProp prop, std::uint32_t colour) {
  const auto bed = bake_bed(bake, prop, colour);
  if (!bed) return;
  LandPath dark;
  LandPath pale;
  bake.strew({27, 22}, 40, [&](Point at, float luck) {
    if (bed->at(at) < 0.5F || luck > 0.7F) return;
    if (prop == LandProp::forest && luck < 0.45F) {
      pale.move(at).then(luck < 0.2F ? "q5-6 11-3q-5 6-11 3" : "q6-2 10 4q-7 2-10-4");
    } else {
      dark.tuft(at, 9 + 7 * luck);
    }
  });
  bake.svg.fill(pale, mixed({colour}, {0xE6E48A}, 0.26F));
  bake.svg.stroke(dark, darker(colour, 0.55F), 1.2F);
}

void bake_vineyards(LandBake& bake) {
  const auto bed = bake_bed(bake, LandProp::vines, bake.colours.vines);
  if (!bed) return;
  LandPath furrows;
  const auto plough = [&](Point at, float /*luck*/) {
    if (bed->at(at) > 0.62F) furrows.move(at - Point(8, 0)).then("q8-2 16 0");
  };
  bake.strew({16, 9.5F}, 44, plough, 0);
  bake.svg.stroke(furrows, darker(bake.colours.vines, 0.4F), 2);
}

}  // namespace

void bake_scree(LandBake& bake) {
  const auto bed = bake_bed(bake, LandProp::rubble, bake.colours.rubble);
  if (!bed) return;
  std::array<LandPath, 2> stones;
  bake.strew({15, 12}, 48, [&](Point at, float luck) {
    if (bed->at(at) > 0.42F && luck < 0.7F)
      stones[luck < 0.35F ? 0 : 1].stone(at, 2.5F + 4 * bake.luck(at, 51), luck);
  });
  const Colour line = darker(bake.colours.rubble, 0.65F);
  bake.svg.shape(stones[0], lighter(bake.colours.rubble, 0.6F), line, 1);
  bake.svg.shape(stones[1], darker(bake.colours.rubble, 0.25F), line, 1);
}

void bake_undergrowth(LandBake& bake) {
  bake_leafy_bed(bake, LandProp::brush, bake.colours.brush);
  bake_vineyards(bake);
  bake_leafy_bed(bake, LandProp::forest, bake.colours.forest);
}

void bake_reed_beds(LandBake& bake) {
  const auto bed = bake.mask_of(LandProp::reeds);
  if (!bed) return;
  const std::uint32_t colour = bake.colours.reeds;
  bake.svg.fill(LandPath(bed->contours(0.44F)), Colour{colour, 0.5F});
  bake.svg.fill(LandPath(bed->contours(0.62F)), {colour});
  LandPath sedge;
  LandPath pads;
  bake.strew({20, 17}, 42, [&](Point at, float luck) {
    if (bed->at(at) < 0.42F) return;
    if (luck < 0.55F) sedge.move(at).then("q0-8-4-13m6 13q0-9 2-16m0 16q1-6 5-9");
    if (luck > 0.84F) pads.move(at).then("l6-1a6.5 3.6 0 1 0-1 3z");
  });
  bake.svg.shape(pads, mixed({colour}, {0xE6E48A}, 0.4F), darker(colour, 0.6F), 0.8F);
  bake.svg.stroke(sedge, darker(colour, 0.55F), 1.2F);
}

void bake_footings(LandBake& bake) {
  LandPath shadows;
  LandPath foam;
  LandPath plinths;
  LandPath steps;
  LandPath keys;
  for (const BakedTile& tile :
       bake.tiles_of([](const auto& one) { return one.prop != LandProp::none; })) {
    const Point middle = tile.box().centre();
    if (tile.prop == LandProp::rock || tile.prop == LandProp::stalagmite) {
      shadows.oval(middle + Point(3, 12), {45, 24});
      if (tile.is_wet()) foam.oval(middle + Point(1, 15), {49, 22});
    } else if (tile.prop == LandProp::column) {
      shadows.oval(middle + Point(6, 14), {38, 20});
    } else if (tile.prop == LandProp::house) {
      shadows.box(tile.box().part(2, 10, drawn_tile.x + 6, drawn_tile.y - 6));
    } else if (tile.prop == LandProp::shrine) {
      plinths.box(tile.box().inset(7));
      for (const float down : {11.F, 57.F})
        keys.meander(tile.box().at(12, down), {72, 0}, {0, 8}, 6);
      steps.box(tile.box().part(7, drawn_tile.y - 7, drawn_tile.x - 14, 5));
    }
  }
  bake.svg.fill(shadows, palette::glaze.faded(0.28F));
  bake.svg.stroke(foam, palette::cream.faded(0.7F), 2);
  bake.svg.shape(plinths, lighter(bake.colours.paving, 0.6F), palette::glaze, 1.6F);
  bake.svg.shape(steps, darker(bake.colours.paving, 0.25F), palette::glaze, 1.4F);
  bake.svg.stroke(keys, {bake.colours.trim}, 1.4F);
}

}  // namespace othismos
