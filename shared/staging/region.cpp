#include "shared/staging/region.h"

#include "shared/reading/fields.h"
#include "shared/staging/colour.h"

namespace othismos {
namespace {

constexpr int most_families = 16;

RegionColours read_region_colours(const Value& value) {
  Fields fields(value);
  const auto of = [&](const char* key) { return read_colour(fields[key]).value_or(0); };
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
  for (const Value& one : value.list(1, most_families)) families.push_back(one.name_of("family"));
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

std::optional<std::string> family_of(const std::string& drawing) {
  constexpr std::string_view folder = "land/";
  if (!drawing.starts_with(folder)) return std::nullopt;
  return drawing.substr(0, drawing.rfind('-')).substr(folder.size());
}

}  // namespace othismos
