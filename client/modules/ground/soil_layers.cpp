// Earth, grass, sand, cave floors and roads.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

// Light and dark patches on what is above 0.6 in the mask.
void mottle(LandBake& bake, const LandMask& mask, std::uint32_t colour) {
  bake.svg.fill(LandPath(mask.within(bake.patchy, 0.32F).contours(0.6F)), lighter(colour, 0.13F));
  bake.svg.fill(LandPath(mask.within(bake.patchy.inverted(), -0.72F).contours(0.6F)),
                darker(colour, 0.06F));
}

void bake_herbs(LandBake& bake, const LandMask& green) {
  LandPath dark;
  LandPath pale;
  LandPath pebbles;
  std::array<LandPath, 2> flowers;
  bake.strew({46, 40}, 20, [&](Point at, float luck) {
    const BakedTile& tile = bake.tile_at(at);
    if (tile.floor != LandFloor::open) return;
    const bool lush = green.at(at) > 0 || bake.plan.distance_off(tile.x, tile.y) > 0;
    if (luck > 0.86F) pebbles.oval(at, {2 + 14 * (1 - luck), 1.6F});
    if (luck > (lush ? 0.55F : 0.2F)) return;
    (luck > 0.36F ? pale : dark).tuft(at, 8 + 6 * bake.luck(at, 23));
    if (luck > 0.05F) return;
    dark.move(at).then("l-6-16m7 16l8-12");
    flowers[0].oval(at + Point(-6, -16), {2.4F, 2.4F});
    flowers[1].oval(at + Point(9, -12), {2.4F, 2.4F});
  });
  bake.svg.fill(pebbles, darker(bake.colours.earth, 0.2F));
  bake.svg.stroke(dark, Colour{bake.colours.leaf, 0.85F}, 1.2F);
  bake.svg.stroke(pale, lighter(bake.colours.grass, 0.4F), 1.2F);
  bake.svg.fill(flowers[0], palette::cream);
  bake.svg.fill(flowers[1], {bake.colours.trim});
}

void bake_earth(LandBake& bake) {
  const RegionColours& colours = bake.colours;
  LandPath all;
  all.box(bake.chunk.view().inset(-8));
  bake.svg.fill(all, {colours.earth});
  if (bake.tiles_of([](const BakedTile& tile) { return tile.soil == LandFloor::open; }).empty())
    return;
  bake.svg.fill(LandPath(bake.patchy.contours(0.26F)), lighter(colours.earth, 0.16F));
  bake.svg.fill(LandPath(bake.patchy.inverted().contours(1.34F)), darker(colours.earth, 0.05F));
  LandMask green(bake.lattice, [&](int column, int row) {
    return land_noise(bake.lattice.at(column, row), 260, bake.plan.seed + 14) * 0.66F +
           (bake.plan.region().grassy - 0.62F) * 1.4F;
  });
  green = green.plus(bake.ragged, 0.14F);
  const auto leafy = [](const BakedTile& tile) {
    return tile.prop == LandProp::forest || tile.prop == LandProp::brush;
  };
  if (const auto near_plants = bake.mask_of(leafy, 0)) green = green.plus(*near_plants, 0.7F);
  for (const auto& [level, share] : {std::pair{-0.14F, 0.3F}, {0.06F, 0.65F}, {0.34F, 1.F}})
    bake.svg.fill(LandPath(green.contours(level)), mixed({colours.earth}, {colours.grass}, share));
  bake_herbs(bake, green);
}

void bake_sand(LandBake& bake) {
  const auto sand = bake.mask_of([](const BakedTile& one) { return one.soil == LandFloor::sand; });
  if (!sand) return;
  const std::uint32_t colour = bake.colours.sand;
  bake.svg.fill(LandPath(sand->contours(0.34F)), Colour{colour, 0.4F});
  bake.svg.shape(LandPath(sand->contours(0.5F)), {colour}, darker(colour, 0.16F), 1.2F);
  mottle(bake, *sand, colour);
  LandPath ripples;
  bake.strew({40, 25}, 30, [&](Point at, float luck) {
    if (sand->at(at) < 0.76F || luck > 0.75F) return;
    ripples.move(at - Point(14, 0))
        .then(luck < 0.4F ? "q7-5 14 0t14 0m-20 6q6-4 12 0" : "h2m7 3h2m4-6h2m5 5h2");
  });
  bake.svg.stroke(ripples, darker(colour, 0.24F), 1.3F);
}

void bake_cave_floor(LandBake& bake) {
  const auto cave = bake.mask_of([](const BakedTile& one) { return one.soil == LandFloor::cave; });
  if (!cave) return;
  const std::uint32_t colour = bake.colours.cave;
  bake.svg.shape(LandPath(cave->contours(0.5F)), {colour}, darker(colour, 0.3F), 1.5F);
  mottle(bake, *cave, colour);
  constexpr std::array crack_shapes{"l10 4l7-5l12 6m-12-6l2-8", "l8-6l11 2l6-7m-6 7l5 8",
                                    "l13 1l6 7l10-2"};
  LandPath cracks;
  LandPath stones;
  bake.strew({48, 38}, 34, [&](Point at, float luck) {
    if (cave->at(at) < 0.74F || luck > 0.5F) return;
    if (luck < 0.27F) {
      cracks.move(at - Point(14, 0)).then(crack_shapes[static_cast<int>(luck * 300) % 3]);
    } else {
      stones.stone(at, luck * 10, luck);
    }
  });
  bake.svg.stroke(cracks, darker(colour, 0.36F), 1.2F);
  bake.svg.shape(stones, lighter(colour, 0.2F), darker(colour, 0.45F), 1);
}

}  // namespace

void bake_soil(LandBake& bake) {
  bake_earth(bake);
  bake_sand(bake);
  bake_cave_floor(bake);
}

void bake_roads(LandBake& bake) {
  // It runs on under what is built, so as to meet it squarely.
  const auto is_way = [&](const BakedTile& tile) {
    const auto road = [&](int x, int y) {
      return bake.beside(tile, x, y).floor == LandFloor::road;
    };
    const bool built = tile.floor == LandFloor::bridge || tile.floor == LandFloor::paving ||
                       tile.floor == LandFloor::wall;
    return road(0, 0) || (built && (road(-1, 0) || road(1, 0) || road(0, -1) || road(0, 1)));
  };
  const auto road = bake.mask_of(is_way, 0.24F);
  if (!road) return;
  const std::uint32_t colour = bake.colours.road;
  bake.svg.fill(LandPath(road->contours(0.34F)), Colour{colour, 0.42F});
  bake.svg.shape(LandPath(road->contours(0.48F)), {colour}, darker(colour, 0.26F), 1.5F);
  std::array<LandPath, 2> cobbles;
  const auto lay = [&](Point at, float luck) {
    if (road->at(at) < 0.66F || luck < 0.1F + 0.6F * bake.patchy.at(at)) return;
    const float wide = 8.5F + 3 * bake.luck(at, 57);
    const float tilt = 2 * bake.luck(at, 58) - 1;
    cobbles[bake.luck(at, 59) < 0.6F ? 0 : 1].rounded(
        {{-wide, -6 + tilt}, {0, -6.4F}, {wide, -6 - tilt}, {wide, 6}, {0, 6.4F}, {-wide, 6}}, at);
  };
  bake.strew({24, 15.2F}, 54, lay, 0.12F);
  bake.svg.shape(cobbles[0], lighter(colour, 0.24F), darker(colour, 0.32F), 1);
  bake.svg.shape(cobbles[1], lighter(colour, 0.44F), darker(colour, 0.32F), 1);
}

}  // namespace othismos
