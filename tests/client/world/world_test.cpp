// The map, as a player works it.

#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct OnAQuietMap : SmallWorld {
  OnAQuietMap() : SmallWorld(world_text("a-b b-c c-d", "", hamlet_at_home)) {}

  // Once the server has dealt with all that the player has done.
  int day() {
    player.await("rest");
    map.shadow.catch_up();
    return day_of(map.shadow);
  }

  Player player{loop, {.server = address, .quick = "coop"}};
  Campaigner map{loop, player};
};

TEST_CASE_METHOD(SmallWorld, "A campaign opens on its aim and one press leaves that") {
  Player player(loop, {.server = address, .quick = "coop"});
  player.await("set-out");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  CHECK(player.reads(WorldView(shadow.feed().view).almanac.aim()));
  CHECK_FALSE(player.sees("board"));
  player.press(GENERATE(Action::confirm, Action::back));
  player.await("board");
  shadow.catch_up();
  CHECK(day_of(shadow) == 1);
}

TEST_CASE_METHOD(SmallWorld, "A player who returns on the first day is shown the map at once") {
  const ScratchFolder home;
  std::string match;
  {
    Player first(loop, {.server = address, .quick = "coop", .home = home.path()});
    match = Campaigner(loop, first).shadow.match();
  }
  Player player(loop, {.server = address, .watch = match, .home = home.path()});
  player.await("rest");
  CHECK_FALSE(player.sees("set-out"));
  CHECK(player.sees("board"));
}

TEST_CASE_METHOD(OnAQuietMap, "Arrows and compass keys march and with Shift they only look") {
  map.await_day(1);
  player.press(Action::look_right);
  CHECK(player.await("gazetteer").text.starts_with("b\n"));
  CHECK(player.reads("1 day away. Press Enter to set out."));
  CHECK(day() == 1);
  player.press(Action::right);
  map.await_day(2);
  player.press(Action::march_east);
  map.await_day(3);
  CHECK(map.whereabouts() == "c");
}

TEST_CASE_METHOD(OnAQuietMap, "The gamepad's cross never spends a day and its confirm marches") {
  map.await_day(1);
  // Not even as the first press after the keyboard's.
  player.press(Action::zoom_in);
  player.pad(Action::right);
  player.pad(Action::right);
  CHECK(player.await("gazetteer").text.starts_with("c\n"));
  CHECK(day() == 1);
  player.pad(Action::next);
  CHECK(player.await("gazetteer").text.starts_with("b\n"));
  player.pad(Action::confirm);
  map.await_day(2);
  CHECK(map.whereabouts() == "b");
}

TEST_CASE_METHOD(OnAQuietMap, "A click on a far place makes the journey and a drag makes none") {
  map.await_day(1);
  player.drag(map.spot("b"), map.spot("c"));
  CHECK(day() == 1);
  player.double_click(map.spot("d"));
  map.await_day(4);
  CHECK(map.whereabouts() == "d");
  player.click(map.spot("d"));
  player.await_screen("camp");
}

TEST_CASE_METHOD(OnAQuietMap, "The camera follows the cursor on a map that is zoomed in") {
  map.await_day(1);
  for (int step = 0; step < 4; ++step) player.pad(Action::zoom_in);
  CHECK(player.sees(map.spot("a")));
  CHECK_FALSE(player.sees(map.spot("d")));
  for (int step = 0; step < 3; ++step) player.pad(Action::right);
  CHECK(player.sees(map.spot("d")));
  player.wheel("board", 1);
  CHECK(player.sees(map.spot("d")));
}

TEST_CASE_METHOD(OnAQuietMap,
                 "An ally is chosen and followed from day to day until that is stopped") {
  Guest& first = map.add_ally("First");
  Guest& second = map.add_ally("Second");
  const int leader =
      WorldView(second.feed().view).company_of(second.feed().table.your_seat())->id();
  player.await("force:" + std::to_string(leader));
  player.pad_press("follow");
  player.pad_press("leader:" + std::to_string(leader));
  for (const int today : {1, 2}) {
    order(first, wire::DayOrder::REST);
    order(second, wire::DayOrder::REST);
    run_until(loop, [&] { return day_of(first) > today && day_of(second) > today; });
  }
  map.await_day(3);
  player.pad(Action::back);
  player.await_gone("stop");
  order(first, wire::DayOrder::REST);
  order(second, wire::DayOrder::REST);
  CHECK(day() == 3);
}

TEST_CASE("An idle ally's company is given to the AI by the gamepad") {
  SmallWorld land(world_text("a-b", ""), {"--idle-ally", "1"});
  const int text_scale = GENERATE(100, 200);
  Player player(land.loop, {.server = land.address, .quick = "coop", .text_scale = text_scale});
  Campaigner map(land.loop, player);
  const int seat = map.add_ally("Sleeper").feed().table.your_seat();
  player.pad_press("rest");
  if (text_scale == 200) player.pad_press("roll-call");
  player.await_text("idle: call the AI");
  player.pad_press("roll:" + std::to_string(seat));
  run_until(land.loop, [&] { return day_of(map.shadow) == 2; });
  CHECK(map.table().seats(seat).stood_in_for());
}

TEST_CASE_METHOD(SmallWorld, "The window marches and is caught and fights and returns to the map") {
  Player player(loop, {.server = address, .quick = "coop", .window = true});
  Campaigner map(loop, player);
  map.await_day(1);
  player.click(map.spot("b"));
  player.await_screen("battle");
  await_prompt(map.shadow);
  REQUIRE(own_battle(map.shadow.feed()) != 0);
  const std::uint64_t before = map.shadow.feed().last_command;
  player.await("begin");
  player.press(Action::end_turn);
  run_until(loop, [&] { return map.shadow.feed().last_command > before; });
  player.shoot("caught");

  // The second link plays the rest of the battle from the same seat, and the window follows it.
  fight(map.shadow);
  player.await("verdict");
  player.press(Action::confirm);
  player.await_screen("world");
  player.await("rest");
  player.press(Action::rest);
  run_until(loop, [&] { return day_of(map.shadow) > 2; });
}

TEST_CASE("The window plays a day of a campaign by the gamepad alone") {
  SmallWorld land(world_with_a_tale());
  Player player(land.loop, {.server = land.address, .window = true});
  player.pad_press("campaign");
  player.pad_press("new-campaign");
  player.await("set-out");
  player.pad(Action::confirm);
  player.await_gone("set-out");
  Campaigner map(land.loop, player);
  map.await_day(1);

  player.pad(Action::confirm);
  player.await_screen("town");
  player.pad(Action::leave_town);
  player.await_screen("world");
  player.pad_press("camp");
  player.await_screen("camp");
  player.pad(Action::back);
  player.await_screen("world");

  player.pad(Action::right);
  player.await_text("1 day away.");
  player.pad(Action::confirm);
  player.await_screen("tale");
  player.pad_press("choice:2");
  player.await_text("He weeps with relief.");
  player.pad(Action::confirm);
  player.await_screen("world");
  map.await_day(2);
  map.shadow.catch_up();
  CHECK(map.whereabouts() == "b");
  player.shoot("gamepad-campaign");
}

}  // namespace
}  // namespace othismos
