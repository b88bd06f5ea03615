#include "tests/client/battle/skirmish_duel.h"
#include "tests/harness/files.h"
#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A player goes down into a dungeon, walks, searches and climbs out") {
  SmallWorld land(world_with_a_dungeon());
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("dungeon");
  player.await_screen("dungeon");
  const auto floor = [&] { return map.world().delves.begin()->second; };
  player.await_that("the floor is known", [&] { return !map.world().delves.empty(); });
  const wire::Delve first = floor();
  player.click(spot_name("cell", first.cell() + 1));
  player.await_that("a step is taken", [&] { return floor().cell() == first.cell() + 1; });
  CHECK(floor().torch() == first.torch() - 1);
  player.await_text(std::to_string(first.steps_left() - 1) + " STEPS LEFT TODAY");
  player.click("search");
  player.await_that("the search is made", [&] { return floor().torch() < first.torch() - 1; });
  player.click("climb-out");
  player.await_screen("world");
}

TEST_CASE("A player who comes on a find decides its event, and is back in the dungeon") {
  SmallWorld land(replaced(world_with_a_dungeon(), "prowlers = ['walker'], ", "") +
                  find_in_the_pit);
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("dungeon");
  player.await_screen("dungeon");
  wire::Command explore;
  explore.mutable_campaign()->mutable_delve()->set_kind(wire::DelveCommand::EXPLORE);
  for (land.await_prompt(map.shadow); map.shadow.feed().prompt.value().campaign().votes().empty();
       land.await_prompt(map.shadow))
    map.shadow.play(explore);
  player.click("choice:0");
  player.click("go-on");
  player.await_screen("dungeon");
}

}  // namespace
}  // namespace othismos
