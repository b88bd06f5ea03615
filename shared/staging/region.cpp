#include "shared/staging/region.h"

#include <charconv>

#include "shared/reading/fields.h"

namespace othismos {
namespace {

constexpr int most_families = 16;

std::uint32_t read_region_colour(const Value& value) {
  constexpr std::string_view expected = "a colour such as \"#DB9A5B\"";
  const auto parse = [&](const std::string& text, const Where& where) {
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
      where.fail("{:?} is not {}", text, expected);
    return rgb;
  };
  return value.parsed<std::uint32_t>(expected, parse).value_or(0);
}

RegionColours read_region_colours(const Value& value) {
  Fields fields(value);
  const auto of = [&](const char* key) { return read_region_colour(fields[key]); };
  const RegionColours colours{.earth = of("earth"),
                              .grass = of("grass"),
                              .sand = of("sand"),
                              .road = of("road"),
                              .cave = of("cave"),
                              .paving = of("paving"),
                              .bridge = of("bridge"),
                              .shallows = of("shallows"),
                              .water = of("water"),
                              .forest = of("forest"),
                              .brush = of("brush"),
                              .vines = of("vines"),
                              .reeds = of("reeds"),
                              .rubble = of("rubble"),
                              .hill = of("hill"),
                              .rock = of("rock"),
                              .crag = of("crag"),
                              .wall = of("wall"),
                              .chasm = of("chasm"),
                              .leaf = of("leaf"),
                              .roof = of("roof"),
                              .trim = of("trim")};
  fields.done();
  return colours;
}

std::vector<std::string> read_families(const Value& value) {
  std::vector<std::string> families;
  if (!value) return families;
  for (const Value& one : value.list(1, most_families)) families.push_back(one.text());
  return families;
}

}  // namespace

Region read_region(std::string_view text, const std::string& file, Faults& faults) {
  Region region;
  read_toml(text, file, faults, [&](Fields& fields) {
    region.trees = read_families(fields["trees"]);
    region.columns = read_families(fields.maybe("columns"));
    region.grassy = fields.maybe("grassy").real(0, 1);
    region.underground = fields.maybe("underground").flag();
    region.ships = fields.maybe("ships").flag();
    if (const Value colours = fields["colours"]) region.colours = read_region_colours(colours);
  });
  return region;
}

}  // namespace othismos
