#include "client/modules/ground/chunk.h"
#include "client/modules/ground/props.h"
#include "tests/client/ground/drawn_map.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// With that terrain in the middle of its three rows of three.
wire::Ground ground_round(const std::vector<std::string>& rows, const std::string& terrain) {
  wire::Ground ground = drawn_map(rows, "attica");
  ground.set_cells(4, ground.terrains_size());
  ground.add_terrains(terrain);
  return ground;
}

const std::vector<std::string> meadow{"...", "...", "..."};

// Those that stand or lie on the middle tile.
std::vector<PlacedProp> props_in_the_middle(const wire::Ground& ground, const Lore& lore,
                                            float time,
                                            decltype(&props_in_sight) planted = props_in_sight) {
  const Board board = Board::fitted(ground, {0, 0, 192, 152});
  std::vector<PlacedProp> props = planted({board, ground, lore, time}, LandPlan(ground, lore));
  std::erase_if(props, [&](const PlacedProp& prop) { return !board.box(4).holds(prop.feet); });
  return props;
}

TEST_CASE("A fire that dies and a door that opens need nothing to be baked again") {
  const Lore lore = lore_with_art();
  const auto [was, now] =
      GENERATE(table<std::string, std::string>({{"blaze", "ashes"}, {"shut-door", "open-door"}}));
  const wire::Ground before = ground_round(meadow, was);
  const wire::Ground after = ground_round(meadow, now);
  const LandChunk chunk;
  CHECK(chunk.key({before, lore}) == chunk.key({after, lore}));
  CHECK(chunk.svg({before, lore}) == chunk.svg({after, lore}));
}

TEST_CASE("Fire flickers and ashes lie flat") {
  const Lore lore = lore_with_art();
  const wire::Ground fire = ground_round(meadow, GENERATE("blaze", "brazier"));
  CHECK(props_in_the_middle(fire, lore, 0).back().pose.down !=
        props_in_the_middle(fire, lore, 0.1F).back().pose.down);
  const wire::Ground ashes = ground_round(meadow, "ashes");
  CHECK(props_in_the_middle(ashes, lore, 0).empty());
  CHECK(props_in_the_middle(ashes, lore, 0, flat_props_in_sight).size() == 1);
}

TEST_CASE("A door stands in line with its wall") {
  const Lore lore = lore_with_art();
  const LandArt& art = lore.read_as<LandArt>();
  const auto door_in = [&](const std::vector<std::string>& rows) {
    return props_in_the_middle(ground_round(rows, "shut-door"), lore, 0).at(0).drawing;
  };
  CHECK(door_in({"___", "#_#", "___"}) == art.prop("door-shut", 0));
  CHECK(door_in({"_#_", "___", "_#_"}) == art.prop("side-door-shut", 0));
}

}  // namespace
}  // namespace othismos
