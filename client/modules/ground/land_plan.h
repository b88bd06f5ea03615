// How each tile of a map is to be styled, and how the land goes on beyond its edge.
#pragma once

#include <functional>

#include "client/modules/ground/land_art.h"
#include "client/state/lore.h"

namespace othismos {

struct LandTile {
  LandFloor floor = LandFloor::open;
  LandProp prop = LandProp::none;
  const Lore::Entry* terrain = &Lore::Entry::default_instance();

  bool is_wet() const { return floor == LandFloor::shallows || floor == LandFloor::water; }
  // Whether a bridge would be built over it.
  bool is_hollow() const { return is_wet() || floor == LandFloor::chasm; }
};

// The one colour that stands for it.
Colour plain_colour(const LandTile& tile, const RegionColours& colours);

// It costs the same for a map of any size, and so is made afresh for each frame.
class LandPlan {
 public:
  LandPlan(const wire::Ground& ground, const Lore& lore);

  // Any tile, on the map or off it.
  LandTile at(int x, int y) const;
  // By how many tiles it is off the map.
  int distance_off(int x, int y) const {
    return std::max({0, -x, -y, x - columns + 1, y - rows + 1});
  }
  // Whether a torch burns on the face of the wall there.
  bool has_torch(int x, int y) const;
  float luck(int x, int y, int salt) const { return scatter(x, y, seed + salt); }
  const Region& region() const { return style->region; }

  const LandArt& art;
  const LandStyle* style;
  int columns;
  int rows;
  int seed;

 private:
  // Of the nearest tile of the map.
  LandTile written(int x, int y) const;
  LandTile beyond(int x, int y) const;
  LandFloor floor_beyond(int x, int y, bool sideways) const;
  LandProp wild_prop(int x, int y, const LandTile& edge, LandFloor floor) const;
  float share_of(const std::function<bool(const LandTile&)>& counts) const;
  std::string likely_region() const;

  const wire::Ground& ground_;
  std::vector<LandTile> terrains_;
  bool settled_ = false;  // It has houses, and so has the land around it.
};

}  // namespace othismos
