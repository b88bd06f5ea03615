// Water, and the bridges over it.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

void bake_deeps(LandBake& bake, const LandMask& wet) {
  const auto deep = bake.mask_of(LandFloor::water);
  if (!deep) return;
  const RegionColours& colours = bake.colours;
  const LandMask bounded = deep->within(wet, -0.05F);
  bake.svg.shape(LandPath(bounded.contours(0.5F)), mixed({colours.water}, {colours.shallows}, 0.3F),
                 lighter(colours.shallows, 0.45F), 1.2F);
  bake.svg.fill(LandPath(bounded.contours(0.68F)), {colours.water});
  bake.svg.fill(LandPath(bounded.within(bake.patchy, 0.62F).contours(0.8F)),
                darker(colours.water, 0.1F));
}

struct BridgePaths {
  LandPath shadow;
  LandPath faces;
  LandPath arches;
  LandPath decks;
  LandPath joints;
  LandPath parapets;
  LandPath studs;
};

void add_parapet(BridgePaths& paths, Point from, Point to, Point bow) {
  const Point pull = between(from, to, 0.5F) + bow;
  paths.parapets.move(from).curve(pull, to);
  for (int stud = 0; stud < 6; ++stud) {
    const auto along = [&](float part) {
      const float share = (ratio(stud, 1) + part) / 6;
      return between(between(from, pull, share), between(pull, to, share), share);
    };
    paths.studs.move(along(0.28F)).line(along(0.72F));
  }
}

void add_slabs(BridgePaths& paths, Box deck, bool runs_south) {
  for (int course = 0; course < 4; ++course) {
    const float share = course % 2 == 0 ? 0.33F : 0.66F;
    if (runs_south) {
      const Point start = deck.at(0, deck.height * ratio(course, 4));
      paths.joints.move(start).then("h96").move(start + Point(deck.width * share, 0)).then("v19");
    } else {
      const Point start = deck.at(deck.width * ratio(course, 4), 0);
      paths.joints.move(start).then("v76").move(start + Point(0, deck.height * share)).then("h24");
    }
  }
}

void add_span(BridgePaths& paths, const LandBake& bake, const BakedTile& tile) {
  const auto drops = [&](int x, int y) { return bake.beside(tile, x, y).is_hollow(); };
  const Box box = tile.box();
  paths.decks.box(box);
  for (const auto& [x, y] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    // It lands a little way up the bank.
    if (tile.under != tile.floor && !drops(x, y)) paths.decks.box(box.moved({x * 8, y * 7}));
  }
  paths.shadow.box(box.moved({10, 8}));
  const auto spans = [&](int x, int y) {
    return bake.beside(tile, x, y).floor == LandFloor::bridge;
  };
  const bool narrow = spans(0, -1) && spans(0, 1) && !spans(-1, 0) && !spans(1, 0);
  add_slabs(paths, box, narrow || (drops(-1, 0) && drops(1, 0)));
  if (drops(0, 1)) {
    paths.faces.move(box.at(0, box.height)).then("h96v28h-15c-2-28-64-28-66 0h-15z");
    paths.arches.move(box.at(15, box.height + 28)).then("c2-28 64-28 66 0z");
    paths.joints.move(box.at(0, box.height + 14)).then("h18m60 0h18m-72-4l-5-9m53 9l5-9");
    add_parapet(paths, box.at(0, box.height - 2), box.at(box.width, box.height - 2), {0, -4});
  }
  if (drops(0, -1)) add_parapet(paths, box.at(0, 1), box.at(box.width, 1), {0, -4});
  for (const int side : {-1, 1}) {
    if (!drops(side, 0)) continue;
    // A side can't be seen from the front, so it is splayed to show its arch.
    const Point top = box.at(side < 0 ? 0 : box.width, 0);
    const Point out(side * 17, 9);
    const Point down(0, box.height);
    const Point pull = top - out * 0.5F + down * 0.5F;
    const Point first = top + out + down * 0.16F;
    const Point last = top + out + down * 0.84F;
    paths.faces.move(top).line(top + out).line(first).curve(pull, last);
    paths.faces.line(top + out + down).line(top + down).then("z");
    paths.arches.move(first).curve(pull, last);
    add_parapet(paths, top, top + down, {});
  }
}

}  // namespace

void bake_water(LandBake& bake) {
  const auto wet = bake.mask_of([](const BakedTile& tile) {
    return tile.under == LandFloor::shallows || tile.under == LandFloor::water;
  });
  if (!wet) return;
  const RegionColours& colours = bake.colours;
  bake.svg.fill(LandPath(wet->contours(0.31F)), {colours.sand});
  bake.svg.shape(LandPath(wet->contours(0.44F)), darker(colours.road, 0.3F), palette::glaze, 2.2F);
  const LandMask surface = wet->within(wet->lowered(1), 0.04F);
  bake.svg.shape(LandPath(surface.contours(0.465F)), {colours.shallows}, palette::cream, 2);
  bake.svg.fill(LandPath(surface.within(bake.patchy, 0.42F).contours(0.62F)),
                lighter(colours.shallows, 0.1F));
  LandPath ripples;
  LandPath stones;
  bake.strew({44, 30}, 60, [&](Point at, float luck) {
    if (surface.at(at) < 0.74F || bake.tile_at(at).floor != LandFloor::shallows) return;
    if (luck < 0.4F) ripples.move(at - Point(12, 0)).then("q4 4 8 0q4 4 8 0q4 4 8 0");
    if (luck > 0.72F) stones.oval(at, {luck * 5, 2.4F});
  });
  bake.svg.stroke(ripples, lighter(colours.shallows, 0.45F), 1.3F);
  bake.svg.fill(stones, darker(colours.shallows, 0.16F));
  bake_deeps(bake, surface);
}

void bake_bridges(LandBake& bake) {
  BridgePaths paths;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::bridge)) add_span(paths, bake, tile);
  const std::uint32_t stone = bake.colours.bridge;
  bake.svg.fill(paths.shadow, palette::glaze.faded(0.2F));
  bake.svg.fill(paths.arches, palette::glaze.faded(0.4F));
  bake.svg.shape(paths.faces, darker(stone, 0.17F), palette::glaze, 1.6F);
  bake.svg.stroke(paths.decks, palette::glaze, 3);
  bake.svg.fill(paths.decks, {stone});
  bake.svg.stroke(paths.joints, darker(stone, 0.38F), 1.1F);
  bake.svg.stroke(paths.parapets, palette::glaze, 11);
  bake.svg.stroke(paths.parapets, palette::cream, 7.5F);
  bake.svg.stroke(paths.studs, {bake.colours.trim}, 3);
}

}  // namespace othismos
