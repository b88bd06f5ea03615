// The lesson that is played on the map.

#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

Player& begin_pursuit(Player& player) {
  player.click("lessons");
  player.click("lesson:2");
  return player;
}

// As the server has it.
int pursuit_step(Campaigner& map) {
  map.shadow.ask(watch_frame(map.shadow.match()));
  return static_cast<int>(map.table().lesson_step());
}

struct PursuitLesson {
  static void await_step(Player& player, Campaigner& map, int step) {
    player.await_that("the guide is at " + std::to_string(step),
                      [&] { return pursuit_step(map) >= step; });
    REQUIRE(pursuit_step(map) == step);
  }

  ServerProcess server{{"--memory", "--load-test"}};
  EventLoop loop;
};

TEST_CASE_METHOD(PursuitLesson, "The window finishes the lesson of pursuit") {
  Player player(loop, {.server = server.address, .window = true});
  Campaigner map(loop, begin_pursuit(player));
  map.await_day(1);

  // Pharsalos is the nearest place to the south. Pointing at it gives no order.
  player.press(Action::look_down);
  player.await_text("1 day away.");
  CHECK(pursuit_step(map) == 0);
  player.press(Action::confirm);
  await_step(player, map, 1);
  map.await_day(2);
  CHECK(map.whereabouts() == "Pharsalos");
  player.click(map.spot("Thermopylae"));
  await_step(player, map, 2);
  map.await_day(3);
  player.press(Action::rest);
  await_step(player, map, 3);
  player.await_screen("battle");
  CHECK(map.whereabouts() == "Thermopylae");
  player.await("begin");
  player.press(Action::end_turn);
  await_step(player, map, 4);
  player.press(Action::autoplay);
  player.await("verdict");
  player.press(Action::confirm);
  map.await_day(4);
  player.press(Action::rest);
  await_step(player, map, 5);
  map.await_day(5);
  player.click(map.spot("Thebes"));
  player.await_screen("tale");

  // The match's menu is in reach during a vote.
  player.press(Action::menu);
  CHECK(player.look().modal == "match-menu");
  player.shoot("tale-menu");
  player.press(Action::back);
  CHECK(player.look().modal.empty());
  player.press(Action::choice_1);
  await_step(player, map, 6);
  CHECK(map.world().quests.at(0).status() == wire::Quest::FINISHED);
  player.await("go-on");
  player.press(Action::confirm);
  player.await_screen("world");
  player.await("verdict");
  player.shoot("lesson-pursuit");
}

TEST_CASE_METHOD(PursuitLesson, "A pupil who is caught too soon is told about the battle") {
  Player player(loop, {.server = server.address});
  Campaigner map(loop, begin_pursuit(player));
  player.click("rest");
  player.await_screen("battle");
  player.await_text("When he catches you");
  await_step(player, map, 3);
}

TEST_CASE_METHOD(PursuitLesson,
                 "A lesson that went on without its pupil reopens at the right page") {
  ScratchFolder home;
  std::optional<Campaigner> map;
  {
    Player player(loop, {.server = server.address, .home = home.path()});
    map.emplace(loop, begin_pursuit(player));
    player.await_text("The wine is wanted");
  }
  // The second link gives the orders, and turns no pages.
  Guest& shadow = map->shadow;
  wire::Command command;
  *command.mutable_campaign()->mutable_order() = *std::ranges::find(
      shadow.feed().prompt->campaign().orders(), wire::DayOrder::REST, &wire::DayOrder::kind);
  shadow.play(command);
  run_until(loop, [&] { return shadow.feed().prompt && shadow.feed().prompt->has_skirmish(); });

  Player again(loop, {.server = server.address, .home = home.path()});
  again.await_text("CONTINUE");
  again.click("lead");
  again.await_text("When he catches you");
}

}  // namespace
}  // namespace othismos
