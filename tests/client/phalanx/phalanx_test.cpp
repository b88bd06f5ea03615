// The phalanx's screen, as a player has it.

#include "client/link/seats.h"
#include "tests/client/phalanx/duel.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The window goes from a phalanx's deployment to a shove") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  // At the usual pace and with all its motion, so that the shove is acted out.
  Player player(loop,
                {.server = server.address, .settings = "", .quick = "phalanx", .window = true});
  player.await("advance");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  const auto suggested =
      shadow.feed().prompt.value().phalanx().array().choices(0).suggested().order();

  player.drag("place:0:0", "place:0:1");
  player.press(Action::advance);
  player.click("othismos");
  shadow.catch_up();
  CHECK(PhalanxView(shadow.feed().view).walls[0].order().files(0).men(0) ==
        suggested.files(0).men(1));

  // Either formation has men in the fourth file.
  player.point("file:3");
  player.await_text("to break in");
  player.click("file:3");
  player.await_text("Othismos in");
  shadow.catch_up();
  CHECK(heard_phalanx_cue(shadow, [](const wire::PhalanxCue& cue) {
    return cue.shoved().side() == 0 && cue.shoved().file() == 3;
  }));
}

TEST_CASE("Ranks close once enough hoplites have acted, and then a shove is open again") {
  PhalanxDuel duel("pass");
  Player& player = duel.player;
  duel.play_until(wire::Clash::FIGHTING);
  player.await("othismos");
  for (int wait = duel.battle().walls[0].call_in(), file = 0; wait > 0; --wait, ++file) {
    player.await_text(fmt::format("Close ranks in {}", wait));
    CHECK_FALSE(is_open_to(player, "close-ranks"));
    player.click(duel.man_in(0, file % 4, file / 4));
    player.click("hold");
    duel.pass_the_turn_back();
    CHECK_FALSE(is_open_to(player, "othismos"));
  }
  player.pad(Action::close_ranks);
  duel.pass_the_turn_back();
  CHECK(is_open_to(player, "othismos"));
  CHECK(heard_phalanx_cue(*duel.shadow, [](const wire::PhalanxCue& cue) {
    return cue.acted().deed() == wire::Act::CALL;
  }));
}

TEST_CASE("A hoplite can be chosen while the enemy's deed is still acted out") {
  PhalanxDuel duel("pass", {.settings = R"({"pace": 50, "reduced_motion": true})"});
  Player& player = duel.player;
  duel.play_until(wire::Clash::FIGHTING);
  player.await("menaces");
  // On a busy machine the scene may catch up before the test has seen it trail.
  bool trailed = false;
  for (int file = 0; file < 4 && !trailed; ++file) {
    player.point(duel.man_in(0, 1, 1));
    PhalanxDuel::answer(*duel.shadow, true);
    PhalanxDuel::answer(duel.rival, true);
    player.await("hold-all");
    trailed = duel.trails();
  }
  REQUIRE(trailed);
  player.click();
  CHECK_FALSE(duel.trails());
  player.await("push");
}

TEST_CASE("A bash is forecast from its button, and a push is given by its key") {
  PhalanxDuel duel("pass");
  Player& player = duel.player;
  duel.play_until(wire::Clash::FIGHTING);
  player.await("menaces");
  player.click(duel.front_man(0, 1));
  player.point("bash");
  player.await_text("is knocked open");
  player.click("bash");
  player.await_text("Waiting for Xerxes");
  const PhalanxView bashed = duel.battle();
  CHECK(bashed.man(bashed.walls[1].order().files(1).men(0)).open());
  player.point(duel.front_man(1, 1));
  player.await_text("Open");
  duel.pass_the_turn_back();

  player.click(duel.man_in(0, 1, 1));
  player.press(Action::push);
  player.await_text("Waiting for Xerxes");
  const int pressure = duel.battle().lane(1).pressure();
  CHECK(pressure > bashed.lane(1).pressure());
  player.point("file:1");
  player.await_text(fmt::format("pressure: {} of", std::abs(pressure)));
  CHECK(player.reads("Their shove"));
}

TEST_CASE("A blow in a phalanx is forecast and then struck by two clicks") {
  PhalanxDuel duel("pass");
  Player& player = duel.player;
  duel.play_until(wire::Clash::FIGHTING);
  player.await("hold-all");
  player.click(duel.front_man(0, 1));
  player.point(duel.front_man(1, 1));
  player.await_text("to hit");

  // Going back is not also opening the menu.
  player.press(Action::back);
  CHECK(player.all("tag:").empty());
  CHECK(player.look().modal.empty());

  player.double_click(duel.front_man(0, 1));
  player.click(duel.front_man(1, 1));
  player.await_text("Waiting for Xerxes");
  const int target = duel.battle().walls[1].order().files(1).men(0);
  CHECK(heard_phalanx_cue(*duel.shadow, [&](const wire::PhalanxCue& cue) {
    return cue.has_struck() && cue.struck().act().target() == target;
  }));
}

TEST_CASE("Holding with all and withdrawing from a phalanx ask first") {
  PhalanxDuel duel("bridge");
  Player& player = duel.player;
  CHECK_FALSE(is_open_to(player, "withdraw"));
  duel.play_until(wire::Clash::FIGHTING);
  player.click("hold-all");
  player.click("decline");
  CHECK(duel.battle().clash.turn() == 0);
  player.click("hold-all");
  player.click("agree");
  player.await_text("Waiting for Xerxes");

  duel.play_until(wire::Clash::REPRIEVE);
  player.click("withdraw");
  CHECK(duel.battle().clash.phase() == wire::Clash::REPRIEVE);
  player.click("agree");
  player.await_text("Leonidas withdrew");
}

TEST_CASE("A bandage is spared by the mouse and given again by the gamepad") {
  PhalanxDuel duel("plain");
  Player& player = duel.player;
  duel.play_until(wire::Clash::REPRIEVE);
  player.await_text("1 of 3 are used");
  player.click(player.all("bandage:").at(0).name);
  player.point("advance");
  player.await_text("0 of 3 are used");
  player.pad(Action::next);
  player.pad(Action::bandage);
  player.await_text("1 of 3 are used");

  // The arrangement outlives the update that the rival's brings.
  player.pad(Action::bandage);
  PhalanxDuel::answer(duel.rival);
  player.await_text("Drawn up: Xerxes");
  CHECK(player.reads("0 of 3 are used"));
}

// Returns false if the battle is over instead. A pause is left as the server suggests.
bool await_phalanx_turn(Player& player, const std::function<void()>& advance) {
  while (true) {
    player.await_that("a turn, a pause or the result", [&] {
      return is_open_to(player, "hold-all") || player.sees("advance") || player.sees("verdict");
    });
    if (!player.sees("advance")) return !player.sees("verdict");
    advance();
    player.await_gone("advance");
  }
}

TEST_CASE("The window finishes the lesson of the phalanx by the keys alone") {
  const ServerProcess server({"--memory", "--load-test"});
  EventLoop loop;
  Player player(loop, {.server = server.address, .window = true});
  player.await("lessons");
  for (int presses = 0; presses < 20 && player.look().focused != "lessons"; ++presses)
    player.press(Action::next_widget);
  player.press(Action::confirm);
  player.await("lesson:1");
  player.press(Action::choice_2);
  player.await("advance");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();

  std::uint32_t step = 0;
  const auto learn = [&](const std::vector<Action>& keys) {
    for (const Action key : keys) player.press(key);
    ++step;
    // The server's word for it, which a fresh table brings.
    player.await_that("the next step", [&] {
      shadow.ask(watch_frame(shadow.match()));
      return shadow.feed().table.lesson_step() >= step || shadow.feed().over;
    });
    if (!shadow.feed().over) REQUIRE(shadow.feed().table.lesson_step() == step);
  };
  learn({Action::square, Action::advance});
  const std::vector act{Action::next, Action::confirm, Action::right, Action::confirm};
  const std::vector read{Action::next_step};
  for (const auto& keys : {act, act, read, act, act, act, act, read, read}) {
    // The dice are real, and now and then a panic breaks a wall before the guide has done.
    if (!await_phalanx_turn(player, [&] { player.press(Action::advance); })) break;
    learn(keys);
  }
  CHECK(step >= 2);
  player.await_gone("guide");
  player.press(Action::autoplay);
  player.await("way-on");
  player.press(Action::confirm);
  player.await_screen("school");
}

TEST_CASE("A gamepad's Advance in the phalanx's lesson gives the order and skips no step") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = server.address});
  player.pad_press("lessons");
  player.pad_press("lesson:1");
  player.await("advance");
  player.pad(Action::advance);
  player.await("othismos");
  CHECK_THAT(player.await("guide").text, Contains("2 of 10", Catch::CaseSensitive::No));
}

void open_phalanx_by_gamepad(Player& player) {
  player.pad_press("battle");
  player.pad_press("custom-table");
  player.pad_to("mode");
  player.pad(PadButton::right);
  player.pad_to("ai");
  player.pad(PadButton::left);
  player.pad_to("ground");
  player.pad(PadButton::right);
  player.await_text("The Hot Gates");
  player.pad_press("create");
  player.await("advance");
}

TEST_CASE("A phalanx is played in the window from the front door to its result by gamepad alone") {
  const ServerProcess server({"--memory", "--load-test"});
  EventLoop loop;
  Player player(loop, {.server = server.address, .window = true});
  open_phalanx_by_gamepad(player);
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  const auto square = shadow.feed().prompt.value().phalanx().array().choices(1).suggested().order();
  const auto press = [&](const std::vector<PadButton>& buttons) {
    for (const PadButton button : buttons) player.pad(button);
  };
  const auto my_turn = [&] {
    return await_phalanx_turn(player, [&] { player.pad(Action::advance); });
  };

  player.pad_press("square");
  press({PadButton::south, PadButton::down, PadButton::south});
  REQUIRE(my_turn());
  shadow.catch_up();
  const PhalanxView drawn_up(shadow.feed().view);
  CHECK(drawn_up.walls[0].order().files(1).men(0) == square.files(0).men(0));

  press({PadButton::right_trigger, PadButton::down, PadButton::south});
  // A shove with nothing prepared may fail so badly that the line routs.
  const bool stood = my_turn();
  if (stood) press({PadButton::right_shoulder, PadButton::south, PadButton::west});
  // Three days have fewer turns than this.
  int turns = 0;
  for (; turns < 150 && my_turn(); ++turns) press({PadButton::south, PadButton::south});
  player.await("verdict");
  player.shoot("phalanx-by-gamepad");

  shadow.catch_up();
  CHECK(shadow.feed().over);
  CHECK_FALSE(own_seat(shadow.feed().table).autoplay());
  const auto by_us = [&](const wire::Act& act) {
    return drawn_up.character(act.hoplite()).side() == 0;
  };
  using Cue = wire::PhalanxCue;
  CHECK(heard_phalanx_cue(
      shadow, [](const Cue& cue) { return cue.has_shoved() && cue.shoved().side() == 0; }));
  CHECK(heard_phalanx_cue(shadow, [&](const Cue& cue) {
          return cue.acted().deed() == wire::Act::HOLD && by_us(cue.acted());
        }) == stood);
  CHECK(heard_phalanx_cue(shadow, [&](const Cue& cue) {
          return cue.has_struck() && by_us(cue.struck().act());
        }) == (turns > 0));
  player.pad_press("way-on");
  player.await_screen("lobby");
}

}  // namespace
}  // namespace othismos
