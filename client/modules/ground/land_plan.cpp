#include "client/modules/ground/land_plan.h"

#include "client/modules/ground/land_mask.h"
#include "client/paint/digest.h"

namespace othismos {
namespace {

constexpr int most_terrains_styled = 1024;
constexpr int longest_map_side = 4096;

const LandStyle blank_style;

}  // namespace

Colour plain_colour(const LandTile& tile, const RegionColours& colours) {
  switch (tile.prop) {
    case LandProp::forest: return {colours.forest};
    case LandProp::brush: return {colours.brush};
    case LandProp::reeds: return {colours.reeds};
    case LandProp::vines: return {colours.vines};
    case LandProp::rubble: return {colours.rubble};
    case LandProp::hill: return {colours.hill};
    default: break;
  }
  switch (tile.floor) {
    case LandFloor::sand: return {colours.sand};
    case LandFloor::cave: return {colours.cave};
    case LandFloor::road: return {colours.road};
    case LandFloor::paving: return {colours.paving};
    case LandFloor::bridge: return {colours.bridge};
    case LandFloor::shallows: return {colours.shallows};
    case LandFloor::water: return {colours.water};
    case LandFloor::chasm: return {colours.chasm};
    case LandFloor::wall: return darker(colours.wall, 0.5F);
    case LandFloor::cliff: return {colours.crag};
    case LandFloor::open:
    case LandFloor::flat: break;
  }
  return {colours.earth};
}

LandPlan::LandPlan(const wire::Ground& ground, const Lore& lore)
    : art(lore.read_as<LandArt>()),
      style(art.style(ground.region())),
      columns(std::clamp(ground.width(), 1, longest_map_side)),
      rows(std::clamp(ground.height(), 1, longest_map_side)),
      seed(static_cast<int>(digest(ground.name()) % 100000)),
      ground_(ground) {
  for (int index = 0; index < std::min(ground.terrains_size(), most_terrains_styled); ++index) {
    const Lore::Entry& terrain = lore.terrain(ground.terrains(index));
    LandTile tile{art.floor_drawn_as(terrain.floor()), art.prop_drawn_as(terrain.art()), &terrain};
    if (tile.prop == LandProp::brush && tile.is_wet()) tile.prop = LandProp::reeds;

    terrains_.push_back(tile);
  }
  settled_ = share_of([](const LandTile& tile) { return tile.prop == LandProp::house; }) > 0.02F;
  if (!style) style = art.style(likely_region());
  if (!style) style = &blank_style;
}

LandTile LandPlan::at(int x, int y) const {
  if (distance_off(x, y) > 0) return beyond(x, y);
  const LandTile tile = written(x, y);
  const auto deck = [&](int across) { return written(across, y).floor == LandFloor::bridge; };
  if (tile.prop == LandProp::column && region().ships && deck(x - 1) && deck(x + 1))
    return {LandFloor::bridge, LandProp::mast, tile.terrain};
  return tile;
}

bool LandPlan::has_torch(int x, int y) const {
  return region().underground && luck(x, y, 6) < 0.6F && (x + y) % 2 == 0 &&
         distance_off(x, y) == 0 && at(x, y).floor == LandFloor::wall &&
         at(x, y + 1).floor == LandFloor::paving;
}

LandTile LandPlan::written(int x, int y) const {
  const int cell = std::clamp(y, 0, rows - 1) * columns + std::clamp(x, 0, columns - 1);
  const int index = cell < ground_.cells_size() ? ground_.cells(cell) : -1;
  return index >= 0 && index < std::ssize(terrains_) ? terrains_[index] : LandTile();
}

LandTile LandPlan::beyond(int x, int y) const {
  const bool sideways = x < 0 || x >= columns;
  const int off = distance_off(x, y);
  int from_x = std::clamp(x, 0, columns - 1);
  int from_y = std::clamp(y, 0, rows - 1);
  // Rivers and roads wander as they go, but what is built runs straight.
  if (!region().underground) {
    const float sway = land_noise({off, x < 0 || y < 0 ? 0 : 9}, 3, seed);
    (sideways ? from_y : from_x) +=
        static_cast<int>(std::lround(sway * ratio(std::min(off - 1, 4), 1.6F)));
  }
  const LandTile edge = written(from_x, from_y);
  const LandFloor floor = floor_beyond(from_x, from_y, sideways);
  if (region().underground && floor == LandFloor::cave && off > 1 && luck(x, y / 2, 1) < 0.3F)
    return {LandFloor::cliff};
  // The shallows of a coast shelve into the sea, and do not run out into it as a strip.
  for (int step = -3; step <= 3 && floor == LandFloor::shallows && off > 1; ++step) {
    const LandTile near =
        sideways ? written(from_x, from_y + step) : written(from_x + step, from_y);
    if (near.floor == LandFloor::water && luck(x, y, 4) < ratio(off, 3)) return {LandFloor::water};
  }
  return {floor, wild_prop(x, y, edge, floor), edge.terrain};
}

LandFloor LandPlan::floor_beyond(int x, int y, bool sideways) const {
  const LandFloor floor = written(x, y).floor;
  if (floor == LandFloor::bridge) {
    for (const int step : {-1, 1, -2, 2}) {
      const LandTile next = sideways ? written(x, y + step) : written(x + step, y);
      if (next.is_hollow()) return next.floor;
    }
    return LandFloor::road;
  }
  if (region().underground) return floor;
  if (floor == LandFloor::paving) return LandFloor::road;
  return floor == LandFloor::wall ? LandFloor::open : floor;
}

LandProp LandPlan::wild_prop(int x, int y, const LandTile& edge, LandFloor floor) const {
  const float chance = luck(x, y, 2);
  if (floor == LandFloor::shallows && !region().underground)
    return chance < 0.25F ? LandProp::reeds : LandProp::none;
  if (floor == LandFloor::cave) return chance < 0.3F ? LandProp::stalagmite : LandProp::none;
  if (floor == LandFloor::sand) return chance < 0.12F ? LandProp::rock : LandProp::none;
  if (floor != LandFloor::open) return LandProp::none;
  if (edge.prop == LandProp::hill && distance_off(x, y) < 3) return LandProp::hill;
  if (settled_ && y != rows && luck(x, y, 5) < 0.16F) return LandProp::house;
  if (y != rows && chance < (edge.prop == LandProp::rock ? 0.45F : 0.05F)) return LandProp::rock;
  const float thick =
      land_noise({x, y}, 2.5F, seed + 3) + (edge.prop == LandProp::forest ? 0.4F : 0);
  // A tree just below the map would hide its last row.
  if (thick * 0.7F + chance > 0.68F) return y == rows ? LandProp::brush : LandProp::forest;
  return thick * 0.7F + chance > 0.48F ? LandProp::brush : LandProp::none;
}

// By a sample, if the map is large.
float LandPlan::share_of(const std::function<bool(const LandTile&)>& counts) const {
  const int across = std::min(columns, 20);
  const int down = std::min(rows, 12);
  int found = 0;
  for (int y = 0; y < down; ++y) {
    for (int x = 0; x < across; ++x)
      found += counts(written(x * columns / across, y * rows / down)) ? 1 : 0;
  }
  return ratio(found, across * down);
}

std::string LandPlan::likely_region() const {
  const auto of_floor = [&](LandFloor floor) {
    return share_of([&](const LandTile& tile) { return tile.floor == floor; });
  };
  const auto of_prop = [&](LandProp prop) {
    return share_of([&](const LandTile& tile) { return tile.prop == prop; });
  };
  if (of_floor(LandFloor::cave) > 0.2F) return "underworld";
  if (of_floor(LandFloor::wall) + of_floor(LandFloor::paving) > 0.9F) return "crete";
  if (of_floor(LandFloor::bridge) > 0.25F && of_floor(LandFloor::water) > 0.25F) return "sea";
  if (of_prop(LandProp::reeds) > 0.06F) return "marsh";
  if (of_floor(LandFloor::cliff) + of_floor(LandFloor::chasm) > 0.1F) return "mountain";
  if (of_floor(LandFloor::sand) > 0.15F) return "isles";
  return of_prop(LandProp::forest) > 0.2F ? "arkadia" : "attica";
}

}  // namespace othismos
