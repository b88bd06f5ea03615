#include "server/rules/town/means.h"
#include "server/rules/town/streets.h"
#include "tests/harness/files.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

const std::string town_with_a_house =
    replaced(world_text("a-b", "", hamlet_at_home), "E = { kind = 'person'",
             "E = { kind = 'door', inside = 'house'") +
    R"(
[town.house]
name = 'House'
map = 'hamlet'
[town.house.fixtures]
P = { kind = 'door', name = 'Out', art = 'props/way-out' }
H = { kind = 'chest', name = 'Jar', art = 'props/jar', coins = '11 gp' }
)";

std::string visit_named(Land& land, const std::string& name) {
  const auto& fixtures = land.state.realm.place(land.place('a')).fixtures;
  wire::CampaignCommand command;
  command.mutable_town()->set_visit(static_cast<int>(
      std::ranges::find(fixtures, name, &campaign::Fixture::name) - fixtures.begin()));
  return land.attempt(0, command);
}

TEST_CASE("A building is entered by its door, and what is in it can be reached only from inside") {
  Land land(town_with_a_house);
  const Money before = coins_of(land.company()).total();
  CHECK(visit_named(land, "Jar") == "There is no such thing here.");
  REQUIRE(visit_named(land, "E").empty());
  CHECK(visit_named(land, "S") == "There is no such thing here.");
  REQUIRE(visit_named(land, "Jar").empty());
  CHECK(coins_of(land.company()).total() - before == worth(11, Coin::gold));
  REQUIRE(visit_named(land, "Out").empty());
  CHECK(land.company().indoors == nullptr);
  CHECK(steps_between(land.company().tile, Tile{5, 0}) == 1);
}

TEST_CASE("A building with no way out is refused") {
  CHECK_THROWS_WITH(
      Land(replaced(town_with_a_house, "P = { kind = 'door'", "P = { kind = 'person'")),
      Contains("house has no door to leave by"));
}

}  // namespace
}  // namespace othismos
