#include "client/link/skirmish_view.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The map tells where to meet a hunter, and the player moves a stake before the stand") {
  SmallWorld land(
      world_text("a-b b-c c-d", "{ pursuer = 'nessos', at = ['d'] }", {{'b', "'pass'"}}));
  Player player(land.loop, {.server = land.address, .quick = "coop"});
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.await_text("Hunted by Nessos: here on day 3.");
  player.await_text("Best stand: b.");
  player.point(map.spot("b"));
  player.await_text("A stand here against Nessos, tomorrow, looks");
  player.click(map.spot("b"));
  map.await_day(2);
  player.await_text("here today");
  player.click("rest");
  player.await("begin");

  map.shadow.catch_up();
  const wire::DeployPrompt prompt = map.shadow.feed().prompt.value().skirmish().deploy();
  const int from = prompt.suggested_works().stakes(0);
  const int to = prompt.work_cells(8);
  player.click(spot_name("cell", from));
  player.click(spot_name("cell", to));
  player.click("begin");
  const auto terrain_on = [&](int cell) {
    const SkirmishView battle(map.shadow.feed().view);
    return battle.ground.terrains(battle.ground.cells(cell));
  };
  player.await_that("the stake is driven in", [&] { return terrain_on(to).ends_with("stakes"); });
  CHECK_FALSE(terrain_on(from).ends_with("stakes"));
}

}  // namespace
}  // namespace othismos
