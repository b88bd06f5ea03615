// The decks that bridges are in a region of ships.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

// A strip of deck with water on either hand joins two ships, and is a part of neither.
bool is_gangplank(const LandBake& bake, const BakedTile& tile) {
  return tile.floor == LandFloor::bridge && bake.beside(tile, -1, 0).is_wet() &&
         bake.beside(tile, 1, 0).is_wet();
}

// Oars, and a row of shields along the near rail.
void bake_ship_sides(LandBake& bake) {
  LandPath oars;
  std::array<LandPath, 2> shields;
  LandPath bosses;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::bridge)) {
    const auto deck = [&](int x) { return bake.beside(tile, x, 0).floor == LandFloor::bridge; };
    if (!deck(-1) || !deck(1) || !bake.beside(tile, 0, 1).is_wet()) continue;
    for (int place = 0; place < 3; ++place) {
      const Point at = tile.box().at(16 + 32 * place, drawn_tile.y + 6);
      oars.move(at + Point(15, 7)).then("l-13 19l-7 4l-7 13l5 2l9-12l1-6l15-20z");
      shields[(tile.x + place) % 2 == 0 ? 0 : 1].oval(at, {11, 11});
      bosses.oval(at, {4, 4});
    }
  }
  bake.svg.shape(oars, lighter(bake.colours.bridge, 0.4F), palette::glaze, 1.2F);
  bake.svg.shape(shields[0], palette::gold, palette::glaze, 1.8F);
  bake.svg.shape(shields[1], palette::terracotta, palette::glaze, 1.8F);
  bake.svg.fill(bosses, palette::glaze);
}

void bake_gangplanks(LandBake& bake) {
  LandPath planks;
  LandPath ropes;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::bridge)) {
    if (!is_gangplank(bake, tile)) continue;
    for (int plank = 0; plank < 8; ++plank) {
      const float slip = 6 * bake.plan.luck(tile.x, plank, 66);
      planks.box(tile.box().part(7 + slip, -12, 76, 12.6F).down(plank));
    }
    for (const int across : {17, 79}) ropes.move(tile.box().at(across, -15)).then("v108");
  }
  bake.svg.shape(planks, lighter(bake.colours.bridge, 0.3F), palette::glaze, 1.3F);
  bake.svg.stroke(ropes, darker(bake.colours.bridge, 0.65F), 2.4F);
}

void bake_hulls(LandBake& bake, const LandMask& deck) {
  const std::uint32_t timber = bake.colours.bridge;
  const std::vector<LandLoop> rail = deck.contours(0.47F);
  bake.svg.shape(LandPath(rail, {0, 19}), palette::glaze, palette::cream.faded(0.6F), 5);
  bake.svg.shape(LandPath(rail, {0, 10}), {bake.colours.trim}, palette::glaze, 2);
  const LandPath top(rail);
  bake.svg.fill(top, {timber});
  LandPath seams;
  LandPath pale;
  const auto lay = [&](Point at, float luck) {
    if (luck < 0.3F) pale.box({at.x - 32, at.y, 64, 12.7F});
    seams.move(at - Point(32, 0)).then("v12.7h64m-59-6h1.5");
  };
  bake.strew({64, 12.7F}, 64, lay, 0);
  bake.svg.clipped(top, [&] {
    bake.svg.fill(pale, lighter(timber, 0.16F));
    bake.svg.stroke(seams, darker(timber, 0.4F), 1.1F);
  });
  bake.svg.stroke(top, palette::glaze, 10);
  bake.svg.stroke(top, lighter(timber, 0.6F), 5.5F);
}

}  // namespace

void bake_decks(LandBake& bake) {
  const auto is_hull = [&](const BakedTile& tile) {
    return tile.floor == LandFloor::bridge && !is_gangplank(bake, tile);
  };
  if (const auto deck = bake.mask_of(is_hull, 0)) bake_hulls(bake, *deck);
  bake_ship_sides(bake);
  bake_gangplanks(bake);
}

}  // namespace othismos
