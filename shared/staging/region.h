// The colours and the plants of a stretch of country. docs/makers/maps.md has the format.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/reading/faults.h"

namespace othismos {

// Each is 0xRRGGBB. Lights and shades are mixed from them.
struct RegionColours {
  std::uint32_t earth = 0;
  std::uint32_t grass = 0;
  std::uint32_t sand = 0;
  std::uint32_t road = 0;
  std::uint32_t cave = 0;
  std::uint32_t paving = 0;
  std::uint32_t bridge = 0;
  std::uint32_t shallows = 0;
  std::uint32_t water = 0;
  std::uint32_t forest = 0;
  std::uint32_t brush = 0;
  std::uint32_t vines = 0;
  std::uint32_t reeds = 0;
  std::uint32_t rubble = 0;
  std::uint32_t hill = 0;
  std::uint32_t rock = 0;
  std::uint32_t crag = 0;
  std::uint32_t wall = 0;
  std::uint32_t chasm = 0;
  std::uint32_t leaf = 0;
  std::uint32_t roof = 0;
  std::uint32_t trim = 0;
};

struct Region {
  RegionColours colours;
  std::vector<std::string> trees;  // Each names a family of drawings under land/.
  std::vector<std::string> columns;
  float grassy = 0;  // About what share of the open ground is green.
  bool underground = false;
  bool ships = false;  // Its bridges are decks.
};

// It is of no use if there is a fault.
Region read_region(std::string_view text, const std::string& file, Faults& faults);

// "cedar" for "land/cedar-1". Nothing for a drawing in another folder.
std::optional<std::string> family_of(const std::string& drawing);

}  // namespace othismos
