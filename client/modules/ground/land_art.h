// What a content's files say of the look of the land: its regions, its props, and how each of its
// terrain drawings is to be styled.
#pragma once

#include <map>

#include "client/art/art_files.h"
#include "client/paint/geometry.h"
#include "client/paint/palette.h"
#include "shared/staging/region.h"

namespace othismos {

// The land and its props are drawn for tiles of this size.
inline constexpr Point drawn_tile{96, 76};

// In both, `flat` is a maker's own drawing, shown as it is.
enum class LandFloor : std::uint8_t {
  open,
  sand,
  cave,
  road,
  paving,
  bridge,
  shallows,
  water,
  chasm,
  wall,
  cliff,
  flat
};
enum class LandProp : std::uint8_t {
  none,
  forest,
  brush,
  reeds,
  vines,
  rubble,
  hill,
  rock,
  stalagmite,
  column,
  mast,
  shrine,
  house,
  blaze,
  ashes,
  brazier,
  shut_door,
  open_door,
  stakes,
  flat
};

// Whether it leaves the land under it as it would be bare. Those that come and go in a battle do,
// so that nothing need be baked again for them.
constexpr bool leaves_no_footing(LandProp prop) {
  return prop == LandProp::blaze || prop == LandProp::ashes || prop == LandProp::shut_door ||
         prop == LandProp::open_door || prop == LandProp::stakes;
}

constexpr Colour darker(std::uint32_t rgb, float share) { return mixed({rgb}, {0x22110A}, share); }
constexpr Colour lighter(std::uint32_t rgb, float share) { return mixed({rgb}, {0xFBEDCB}, share); }

struct LandStyle {
  Region region;
  std::uint64_t key = 0;
};

struct PropDrawing {
  std::string_view svg;
  Box view;  // Its view box, in which the feet are at the origin.
  std::uint64_t key = 0;
};

class LandArt {
 public:
  explicit LandArt(const ArtFiles& files);

  // Null for an unknown one.
  const LandStyle* style(const std::string& region) const;
  LandFloor floor_drawn_as(const std::string& drawing) const;
  LandProp prop_drawn_as(const std::string& drawing) const;
  // One of land/FAMILY-*, by a luck from 0 up to 1. Null if there are none.
  const PropDrawing* prop(std::string_view family, float luck) const;

 private:
  void add_styles(const ArtFiles& files);

  std::map<std::string, LandStyle> styles_;
  std::map<std::string, LandFloor> floors_;
  std::map<std::string, LandProp> props_;
  std::map<std::string, std::vector<PropDrawing>, std::less<>> families_;
};

// In the region's colours, and darkened by that share.
std::string prop_svg(const PropDrawing& prop, const RegionColours& colours, float shade);

}  // namespace othismos
