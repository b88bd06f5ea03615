// The skirmish in the real window.

#include "tests/client/battle/skirmish_duel.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using CueKind = wire::SkirmishCue;

TEST_CASE("The window goes from the menu through a move and an attack to the result") {
  SkirmishDuel duel({.window = true});
  Player& player = duel.player;
  duel.begin();
  while (duel.cues(CueKind::kStruck) == 0) {
    const wire::TurnPrompt turn = duel.await_turn();
    if (duel.cues(CueKind::kMoved) > 0 && !turn.attacks().empty()) {
      const std::string target = spot_name("unit", turn.attacks(0).target());
      player.point(target);
      CHECK_THAT(player.find("forecast").text, Contains("to hit"));
      duel.order([&] { player.click(target); });
    } else if (!turn.moves().empty()) {
      duel.order([&] { player.click(spot_name("choice", duel.step_closer(turn))); });
    } else {
      player.press(Action::end_turn);
      duel.order([&] { player.press(Action::end_turn); });
    }
  }
  CHECK(std::ranges::any_of(duel.rival.heard, [](const wire::ServerFrame& frame) {
    return std::ranges::any_of(frame.update().cues(),
                               [](auto& cue) { return cue.skirmish().has_moved(); });
  }));

  // Letters that are also shortcuts must reach the chat, and nothing else.
  duel.await_turn();
  const std::uint64_t commands = duel.shadow.feed().last_command;
  player.press(Action::talk);
  player.type("hey");
  player.press(Action::confirm);
  run_until(duel.loop, [&] {
    return std::ranges::any_of(duel.rival.heard,
                               [](auto& frame) { return frame.said().text() == "hey"; });
  });
  CHECK(duel.shadow.feed().last_command == commands);

  duel.rival.play(concession());
  CHECK_THAT(player.await("verdict").text, Contains("victory", Catch::CaseSensitive::No));
  player.press(Action::confirm);
  player.await_screen("lobby");
}

TEST_CASE("The window leaves a battle mid-turn and plays a card and finds the battle as it was") {
  SkirmishDuel duel({.settings = R"({"reduced_motion": true})", .window = true});
  Player& player = duel.player;
  duel.begin();
  // A half-made choice: the unit has moved, and has yet to act.
  const wire::TurnPrompt turn = duel.await_turn();
  duel.order([&] { player.click(spot_name("choice", duel.step_closer(turn))); });
  player.await("undo");
  player.point("score");
  duel.await_orders();
  // Below the panels along the top, where a summons to the other game may come.
  const Box first = player.find("cell:28").box;
  const Box tiles(first.x, first.y, 14 * first.width, 7 * first.height);
  const auto settled = [&] {
    std::vector<std::uint32_t> last;
    player.await_that("the board to be still",
                      [&] { return std::exchange(last, player.pixels(tiles)) == last; });
    return last;
  };
  const std::vector<std::uint32_t> before = settled();
  const std::uint64_t sequence = duel.shadow.feed().view.sequence();

  player.press(Action::show_cards);
  player.await_screen("parlour");
  player.press(Action::choice_1);
  player.await_screen("cards");
  Guest kibitzer(duel.loop, player.credentials());
  const auto matches = kibitzer.heard.at(0).welcome().matches();
  kibitzer.ask(watch_frame(matches[matches[0] == duel.rival.match() ? 1 : 0]));
  run_until(duel.loop, [&] { return kibitzer.feed().prompt.has_value(); });
  player.await_text("Choose a card");
  player.click(spot_name("cell", kibitzer.feed().prompt->cards().moves(0).command().cell()));
  player.await_that("a card to be played", [&] { return kibitzer.feed().last_command > 0; });
  CHECK(player.sees("summons"));

  player.point("score");
  player.press(Action::show_battle);
  player.await_screen("battle");
  CHECK((settled() == before));
  CHECK(duel.shadow.feed().view.sequence() == sequence);
}

TEST_CASE("The window points out the same tile however far it is zoomed in") {
  SkirmishDuel duel({.window = true});
  Player& player = duel.player;
  duel.begin();
  duel.await_turn();
  for (int step = 0; step < 2; ++step) player.press(Action::zoom_in);
  for (int step = 0; step < 13; ++step) player.press(Action::right);
  for (int step = 0; step < 8; ++step) player.press(Action::down);
  player.await_gone("cell:0");
  player.press(Action::point_out);
  const auto& heard = duel.shadow.heard;
  const auto first_mark = [&] { return std::ranges::find_if(heard, &wire::ServerFrame::has_mark); };
  player.await_that("the mark", [&] { return first_mark() != heard.end(); });
  // The middle of the last tile: 896 × 576 spans these 14 × 9, so each takes 64.
  CHECK(first_mark()->mark().x() == 896 - 32);
  CHECK(first_mark()->mark().y() == 576 - 32);
}

void pad_cursor_to(Player& player, int cell) {
  const Point goal = player.find(spot_name("cell", cell)).box.centre();
  const Box from = player.find("cursor").box;
  const Point apart = goal - from.centre();
  const Point way(apart.x / from.width, apart.y / from.height);
  for (long step = std::lround(std::abs(way.x)); step > 0; --step)
    player.pad(way.x > 0 ? Action::right : Action::left);
  for (long step = std::lround(std::abs(way.y)); step > 0; --step)
    player.pad(way.y > 0 ? Action::down : Action::up);
}

// One command: a move at first, then one blow, then darts while they last, and then blows again.
void pad_one_order(SkirmishDuel& duel, const wire::TurnPrompt& turn) {
  Player& player = duel.player;
  const bool moved = duel.cues(CueKind::kMoved) > 0;
  if (moved && duel.cues(CueKind::kStruck) > 0 && castable(turn, "hecates-dart")) {
    player.pad_press("spells");
    player.pad_press("spell:hecates-dart");
  } else if (moved && !turn.attacks().empty()) {
    player.pad(Action::next);
  } else if (!turn.moves().empty()) {
    pad_cursor_to(player, duel.step_closer(turn));
  } else {
    if (!turn.acted()) player.pad(Action::end_turn);
    player.pad(Action::down);
    duel.order([&] { player.pad(Action::end_turn); });
    CHECK(duel.view().units.at(turn.unit()).facing() == wire::SOUTH);
    return;
  }
  duel.order([&] { player.pad(Action::confirm); });
}

TEST_CASE("A skirmish is played from the front door to its result by gamepad alone") {
  const MageFirstContent content;
  SkirmishDuel duel({.window = true}, content.path());
  Player& player = duel.player;
  wire::MatchOptions options = skirmish_on("open-plain");
  options.mutable_skirmish()->set_heroes(1);
  options.mutable_skirmish()->set_level(5);
  duel.open_table(options);
  for (const std::string& name : Words{"online", "lobby", "join:" + duel.rival.match(), "ready"})
    player.pad_press(name);
  player.await("begin");
  duel.shadow.ask(watch_frame(duel.rival.match()));

  const wire::DeployPrompt deploy = duel.shadow.feed().prompt.value().skirmish().deploy();
  const int corner = deploy.cells(0);
  REQUIRE(corner != deploy.suggested(0).cell());
  player.pad(Action::confirm);
  pad_cursor_to(player, corner);
  player.pad(Action::confirm);
  duel.order([&] { player.pad(Action::end_turn); });
  CHECK(duel.view().units.at(deploy.suggested(0).unit()).cell() == corner);

  for (auto turn = duel.await_turn(); !duel.shadow.feed().over; turn = duel.await_turn())
    pad_one_order(duel, turn);
  for (const auto kind :
       {CueKind::kMoved, CueKind::kStruck, CueKind::kPowerUsed, CueKind::kFaced, CueKind::kFell})
    CHECK(duel.cues(kind) > 0);
  CHECK_THAT(player.await("verdict").text, Contains("victory", Catch::CaseSensitive::No));
  CHECK(player.reads("felled 1"));
  player.pad(Action::confirm);
  player.await_screen("lobby");
}

// The player takes a lesson, and a second link sits in the same seat.
struct SkirmishPupil {
  SkirmishPupil() {
    player.click("lessons");
    player.click("lesson:0");
    player.await("begin");
    shadow.ask(watch_frame(shadow.catch_up().frames.back().listing().tables(0).match()));
  }

  // As the server has it.
  std::uint32_t step() {
    shadow.ask(watch_frame(shadow.match()));
    return shadow.feed().table.lesson_step();
  }

  // Gives one order of a turn, and says of what kind it was: at an enemy if that is wanted and any
  // is in reach, and otherwise towards one.
  std::string fight(bool may_move, bool may_strike) {
    const Feed& feed = shadow.feed();
    player.await_that("a turn", [&] { return feed.prompt && feed.prompt->skirmish().has_turn(); });
    player.await("end-turn");
    player.await_that("the scene to catch up", [&] { return !player.reads("skips ahead"); });
    const wire::TurnPrompt turn = feed.prompt->skirmish().turn();
    const SkirmishView view(feed.view);
    const std::uint64_t before = feed.last_command;
    std::string kind = "end_turn";
    if (may_strike && !turn.attacks().empty()) {
      kind = "attack";
      player.click(spot_name("unit", turn.attacks(0).target()));
    } else if (may_move && !turn.moves().empty()) {
      kind = "move";
      const int monster = view.units.rbegin()->second.cell();
      player.click(spot_name("choice", std::ranges::min(turn.moves(), {}, [&](int cell) {
                               return steps_between(view.ground, cell, monster);
                             })));
    } else {
      if (!turn.acted()) player.press(Action::end_turn);
      player.press(Action::end_turn);
    }
    player.await_that("the order to be taken", [&] { return feed.last_command > before; });
    return kind;
  }

  // The guide must turn one page, and no more.
  void learn(const Job& action) {
    const std::uint32_t before = step();
    action();
    player.await_that("the guide's next page", [&] { return step() != before; });
    REQUIRE(step() == before + 1);
  }

  void learn_to(const std::string& kind) {
    learn([&] {
      for (std::string given; given != kind;) given = fight(kind != "end_turn", kind == "attack");
    });
  }

  ServerProcess server{{"--memory", "--load-test"}};
  EventLoop loop;
  Player player{loop, {.server = server.address, .window = true}};
  Guest shadow{loop, player.credentials()};
};

TEST_CASE_METHOD(SkirmishPupil, "The window finishes the lesson of the skirmish") {
  learn([&] { player.press(Action::end_turn); });
  for (const char* kind : {"move", "end_turn", "attack", "attack"}) learn_to(kind);
  player.shoot("lesson-skirmish");
  for (int page = 0; page < 3; ++page) learn([&] { player.press(Action::next_step); });
  player.await_gone("guide");
  player.press(Action::autoplay);
  player.await("verdict");
  player.press(Action::confirm);
  player.await_screen("school");
}

}  // namespace
}  // namespace othismos
