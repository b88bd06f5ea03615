// Pavements and walls, which keep the straight edges of their tiles.
#include "client/modules/ground/layers.h"

namespace othismos {
namespace {

constexpr float wall_face = 46;
constexpr float wall_overhang = 9;  // Over the tile behind.
constexpr float border_width = 14;

// The upright joints are not those of the tiles, so that they make no grid.
void add_flags(const LandBake& bake, const BakedTile& tile, std::array<LandPath, 2>& tinted,
               LandPath& joints) {
  const Box box = tile.box();
  for (int course = 0; course < 2; ++course) {
    const Box row = box.part(0, 0, box.width, box.height / 2).down(course);
    const auto luck = [&](int salt) { return bake.plan.luck(tile.x, 2 * tile.y + course, salt); };
    const float first = (course == 0 ? 8.F : 30.F) + 12 * luck(80);
    const float second = first + 40 + 10 * luck(81);
    joints.move(row.at(0, 0)).then("h96");
    for (const float across : {first, second}) joints.move(row.at(across, 0)).then("v38");
    if (luck(82) < 0.6F)
      tinted[luck(82) < 0.3F ? 0 : 1].box(row.part(first, 0, second - first, row.height));
    if (luck(83) < 0.14F && bake.chunk.fine)
      joints.move(row.at(first + 4 + 24 * luck(84), 0))
          .then(luck(83) < 0.07F ? "l5 9l-4 7l8 8" : "l-3 11l7 6l-2 9m2-9l8-2");
  }
}

void add_borders(const LandBake& bake, const BakedTile& tile, LandPath& bands, LandPath& keys) {
  const auto ends = [&](int x, int y) {
    const BakedTile& next = bake.beside(tile, x, y);
    return next.floor != LandFloor::paving && next.floor != LandFloor::wall &&
           next.floor != LandFloor::bridge && next.floor != LandFloor::chasm;
  };
  const Box box = tile.box();
  const float top = ends(0, -1) ? border_width : 0;
  const float tall = box.height - top - (ends(0, 1) ? border_width : 0);
  for (const int side : {-1, 1}) {
    if (ends(0, side)) {
      const Box band =
          box.part(0, side < 0 ? 0 : box.height - border_width, box.width, border_width);
      bands.box(band);
      keys.meander(band.at(0, 3), {band.width, 0}, {0, border_width - 6}, 7);
    }
    if (ends(side, 0)) {
      const Box band = box.part(side < 0 ? 0 : box.width - border_width, top, border_width, tall);
      bands.box(band);
      keys.meander(band.at(3, 0), {0, tall}, {border_width - 6, 0}, static_cast<int>(tall / 12));
    }
  }
}

// A rosette here and there, where four bare tiles meet.
void bake_mosaics(LandBake& bake) {
  LandPath discs;
  LandPath petals;
  LandPath hearts;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::paving)) {
    const auto bare = [&](int x, int y) {
      const BakedTile& next = bake.beside(tile, x, y);
      return next.floor == LandFloor::paving && next.prop == LandProp::none;
    };
    if ((tile.x + 2 * tile.y) % 4 != 0 || bake.plan.luck(tile.x, tile.y, 87) > 0.4F) continue;
    if (!bare(0, 0) || !bare(1, 0) || !bare(0, 1) || !bare(1, 1)) continue;
    const Point middle = tile.box().at(drawn_tile.x, drawn_tile.y);
    const auto out = [&](float sixteenths, float far) {
      const Point way = heading(sixteenths * std::numbers::pi_v<float> / 8);
      return middle + Point(way.x * far, way.y * far * 0.79F);
    };
    for (const float radius : {52.F, 46.F}) discs.oval(middle, {radius, radius * 0.79F});
    for (int petal = 0; petal < 16; ++petal) {
      const float turn = ratio(petal, 1);
      petals.move(out(turn, 11)).curve(out(turn + 0.75F, 36), out(turn, 42));
      petals.curve(out(turn - 0.75F, 36), out(turn, 11));
    }
    hearts.oval(middle, {7, 5.5F});
  }
  const Colour ink = darker(bake.colours.paving, 0.15F);
  bake.svg.shape(discs, {bake.colours.paving}, ink, 1.6F);
  bake.svg.fill(petals, mixed({bake.colours.paving}, palette::terracotta, 0.24F));
  bake.svg.fill(hearts, ink);
}

struct WallPaths {
  LandPath shadows;
  LandPath faces;
  LandPath dark_blocks;
  LandPath joints;
  LandPath friezes;
  LandPath keys;
  LandPath tops;
  LandPath cores;
  LandPath core_joints;
  LandPath core_keys;
  LandPath walks;
  LandPath walk_keys;
  LandPath merlons;
  LandPath merlon_tops;
};

void add_wall_face(WallPaths& paths, const LandBake& bake, const BakedTile& tile) {
  const Box face = tile.box().part(0, drawn_tile.y - wall_face, drawn_tile.x, wall_face);
  paths.faces.box(face);
  paths.friezes.box(face.part(0, 0, face.width, 13));
  paths.keys.meander(face.at(0, 3.5F), {face.width, 0}, {0, 7}, 8);
  for (int course = 0; course < 3; ++course) {
    const Box row = face.part(0, 13, face.width, 11).down(course);
    paths.joints.move(row.at(0, 0)).then("h96");
    for (int block = 0; block < 3; ++block) {
      const Box stone = row.part(course % 2 == 0 ? 0 : 16, 0, 32, row.height).across(block);
      paths.joints.move(stone.at(0, 0)).then("v11");
      if (bake.luck(stone.centre(), 85) < 0.3F) paths.dark_blocks.box(stone.within(face));
    }
  }
}

// Merlons along each open side, and a band down the walk of a wall that runs towards the viewer.
void add_battlements(WallPaths& paths, const LandBake& bake, const BakedTile& tile) {
  const auto wall = [&](int x, int y) { return bake.beside(tile, x, y).floor == LandFloor::wall; };
  const Box box = tile.box();
  const auto merlon = [&](Box top, float height) {
    paths.merlon_tops.box(top);
    paths.merlons.box({top.x, top.bottom(), top.width, height});
  };
  for (int along = 0; along < 3; ++along) {
    if (!wall(0, -1)) merlon(box.part(7, -wall_overhang - 10, 18, 6).across(along, 14), 9);
    if (!wall(0, 1)) merlon(box.part(7, box.height - wall_face - 17, 18, 6).across(along, 14), 11);
  }
  for (const int side : {-1, 1}) {
    if (wall(side, 0)) continue;
    const Box top = box.part(side < 0 ? -2 : box.width - 11, -16, 13, 15);
    if (wall(0, -1)) merlon(top, 10);
    if (wall(0, 1)) merlon(top.down(1, box.height / 2 - top.height), 10);
  }
  if (!wall(0, 1)) return;
  const Box walk = box.part(34, 12, 28, box.height);
  paths.walks.box(walk);
  paths.walk_keys.meander(walk.at(6, 0), {0, walk.height}, {walk.width - 12, 0}, 4);
}

// The top has a coping round a darker core, which joins those of the walls beside it.
void add_wall(WallPaths& paths, const LandBake& bake, const BakedTile& tile) {
  const auto wall = [&](int x, int y) { return bake.beside(tile, x, y).floor == LandFloor::wall; };
  const Box box = tile.box();
  paths.shadows.box(box.moved({10, 9}));
  if (!wall(0, 1)) add_wall_face(paths, bake, tile);
  if (!bake.plan.region().underground) add_battlements(paths, bake, tile);
  const Box least = box.part(0, -wall_overhang, box.width, box.height + wall_overhang - wall_face);
  paths.tops.box({least.x, least.y, least.width, wall(0, 1) ? box.height + 1 : least.height});
  const Box core = least.inset(7);
  const bool solid = wall(1, 0) && wall(0, 1) && wall(1, 1);
  const float wide = wall(1, 0) ? box.width + 1 : core.width;
  paths.cores.box({core.x, core.y, wide, core.height});
  if (wall(0, 1)) paths.cores.box({core.x, core.y, solid ? wide : core.width, box.height + 1});
  if (solid && wall(-1, 0) && wall(-1, 1) && bake.plan.region().underground) {
    paths.core_keys.meander(box.at(0, 14), {box.width, 0}, {0, 52}, 1);
    return;
  }
  for (int course = 0; course < (wall(0, 1) ? 3 : 1); ++course) {
    const Point start = core.at(0, ratio(course, 3) * box.height);
    if (course > 0 || wall(0, -1))
      paths.core_joints.move(start).line(start + Point(solid ? wide : core.width, 0));
    const float shift = 8 + 26 * bake.luck(start, 86);
    paths.core_joints.move(start + Point(shift, 0)).then("v25m40-25v25");
  }
}

}  // namespace

void bake_paving(LandBake& bake) {
  LandPath floor;
  std::array<LandPath, 2> tinted;
  LandPath joints;
  LandPath bands;
  LandPath keys;
  std::array<LandPath, 2> glows;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::paving)) {
    floor.box(tile.box());
    add_flags(bake, tile, tinted, joints);
    add_borders(bake, tile, bands, keys);
    if (bake.plan.has_torch(tile.x, tile.y - 1)) {
      glows[0].move(tile.box().at(-6, 0)).then("a54 44 0 0 0 108 0z");
      glows[1].move(tile.box().at(16, 0)).then("a32 26 0 0 0 64 0z");
    }
  }
  const std::uint32_t stone = bake.colours.paving;
  bake.svg.stroke(floor, darker(stone, 0.85F), 3.4F);
  bake.svg.fill(floor, {stone});
  bake.svg.fill(tinted[0], lighter(stone, 0.25F));
  bake.svg.fill(tinted[1], darker(stone, 0.06F));
  bake.svg.stroke(joints, darker(stone, 0.26F), 1.2F);
  bake_mosaics(bake);
  for (const LandPath& glow : glows) bake.svg.fill(glow, {0xFFF0B8, 0.24F});
  bake.svg.fill(bands, lighter(stone, 0.4F));
  bake.svg.stroke(keys, {bake.colours.trim}, 1.4F);
}

void bake_walls(LandBake& bake) {
  WallPaths paths;
  for (const BakedTile& tile : bake.tiles_of(LandFloor::wall)) add_wall(paths, bake, tile);
  const std::uint32_t stone = bake.colours.wall;
  bake.svg.fill(paths.shadows, palette::glaze.faded(0.26F));
  bake.svg.stroke(paths.faces, palette::glaze, 4);
  bake.svg.fill(paths.faces, darker(stone, 0.22F));
  bake.svg.fill(paths.dark_blocks, darker(stone, 0.36F));
  bake.svg.stroke(paths.joints, darker(stone, 0.7F), 1.1F);
  bake.svg.fill(paths.friezes, darker(bake.colours.trim, 0.2F));
  bake.svg.stroke(paths.keys, lighter(stone, 0.5F), 1.2F);
  bake.svg.stroke(paths.tops, palette::glaze, 4);
  bake.svg.fill(paths.tops, lighter(stone, 0.3F));
  bake.svg.stroke(paths.cores, palette::glaze, 2.4F);
  bake.svg.fill(paths.cores, darker(stone, bake.plan.region().underground ? 0.76F : 0.46F));
  bake.svg.stroke(paths.core_joints, palette::glaze.faded(0.45F), 1.1F);
  bake.svg.stroke(paths.core_keys, darker(stone, 0.62F), 6);
  bake.svg.fill(paths.walks, darker(bake.colours.trim, 0.2F));
  bake.svg.stroke(paths.walk_keys, lighter(stone, 0.3F), 1.8F);
  bake.svg.shape(paths.merlons, {stone}, palette::glaze, 1.4F);
  bake.svg.shape(paths.merlon_tops, lighter(stone, 0.5F), palette::glaze, 1.4F);
}

}  // namespace othismos
