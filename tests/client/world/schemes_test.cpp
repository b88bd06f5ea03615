#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A player chooses where the levy will stand") {
  SmallWorld land(world_at_war());
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("post");
  player.await_text("The Host comes by day 4. You can be there.");
  player.click("post:" + map.spot("b").substr(6));
  player.await_that("the levy is moved", [&] {
    return map.world().place(map.world().almanac.station().place()).name() == "b";
  });
}

TEST_CASE("A player takes back an order while an ally is still thinking") {
  SmallWorld land(world_text("a-b a-c", ""));
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  Guest& ally = map.add_ally("Ally");
  player.await("force:1");
  player.click(map.spot("b"));
  player.click("recall");
  player.await("rest");
  player.click(map.spot("c"));
  player.await("recall");
  land.order(ally, wire::DayOrder::REST);
  map.await_day(2);
  CHECK(map.whereabouts() == "c");
}

TEST_CASE("A player sends a decoy, and sees it on the map") {
  SmallWorld land(world_text("a-b b-c", ""));
  Player player(land.loop, {.server = land.address, .quick = "versus"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("ruse");
  player.click("ruse:1");
  player.click(map.spot("c"));
  player.await("force:4");
  CHECK(map.world().forces.at(4).decoy());
}

TEST_CASE("A player waits for a pursuer with one order, and makes a stand") {
  SmallWorld land(world_text("a-b b-c c-d", "{ pursuer = 'fury', at = ['c'] }"));
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("wait");
  player.await("begin");
  // It is two routes away, and takes a day over each.
  CHECK(map.world().almanac.day() == 2);
}

}  // namespace
}  // namespace othismos
