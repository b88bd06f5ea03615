// What is laid round every page.
#include "tests/client/app/allied_player.h"

namespace othismos {
namespace {

TEST_CASE("The client shows that the AI stands in and takes the seat back") {
  AlliedPlayer allied;
  Player& player = *allied.player;
  allied.hand_the_seat_over();
  CHECK(player.reads("The AI is standing in for you."));
  CHECK(player.look().faults.empty());
  SECTION("by its key") { player.press(Action::autoplay); }
  SECTION("by the mouse") { player.click("take-seat-back"); }
  SECTION("by the gamepad") { player.pad_press("take-seat-back"); }
  player.await_gone("take-seat-back");
  allied.ally.catch_up();
  CHECK_FALSE(allied.ally.feed().table.seats(1).stood_in_for());
  CHECK_FALSE(allied.ally.feed().table.seats(1).autoplay());
}

TEST_CASE("The summons leaves the clock in sight and a notice leaves the title") {
  const int scale = GENERATE(100, 140, 200);
  AlliedPlayer allied({.text_scale = scale}, 300);
  Player& player = *allied.player;
  allied.start_another_match();
  player.await("summons");
  player.press(Action::mute);
  std::vector<std::string> names{"notice", "summons", "clock", "title", "status"};
  // With the usual text they float over the stage.
  if (scale > 100) names.emplace_back("stage");
  for (const std::string& one : names) {
    for (const std::string& other : names) {
      INFO(one << " and " << other);
      if (one < other) CHECK_FALSE(boxes_meet(player.await(one).box, player.await(other).box));
    }
  }
  CHECK(player.await("notice").text == "Sound is off.");
  CHECK(player.look().faults.empty());
  CHECK(player.title() == "Othismos: Battle, your turn");
  player.click("summons");
  player.await_screen("phalanx");
}

TEST_CASE("The chrome is lean and keeps its height as its words change") {
  const auto [scale, least] = GENERATE(table<int, int>({{100, 600}, {200, 500}}));
  EventLoop loop;
  Player player(loop, {.quick = "skirmish", .text_scale = scale});
  player.await_screen("battle");
  const Box page = player.await("page").box;
  CHECK(page.height >= static_cast<float>(least));
  player.press(Action::mute);
  CHECK(player.sees("notice"));
  CHECK(player.await("page").box == page);
  player.pad(Action::buttons);
  player.pass(10);
  CHECK_FALSE(player.sees("notice"));
  CHECK(player.await("page").box == page);
}

TEST_CASE("A page with no chat shows what is said and can answer") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = server.address});
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  player.click("party");
  player.await_screen("party");
  player.press(Action::talk);
  player.await("say");
  player.type("Come and take them");
  player.press(Action::confirm);
  player.await_gone("say");
  player.await_text("Leonidas: Come and take them");
  other.catch_up();
  CHECK(std::ranges::any_of(other.heard, [](const wire::ServerFrame& frame) {
    return frame.said().text() == "Come and take them";
  }));
}

TEST_CASE("What a player missed is labelled while it plays") {
  AlliedPlayer allied;
  allied.player.reset();
  allied.shadow.reset();
  Guest& ally = allied.ally;
  run_until(allied.loop, [&] { return ally.feed().table.seats(1).can_hand_over(); });
  ally.ask(hand_over_frame(ally.match(), 1));
  for (int moves = 0; moves < 3; ++moves) {
    run_until(allied.loop, [&] { return ally.feed().prompt.has_value(); });
    ally.play(answers_to(ally.feed().prompt.value()).back().back());
  }
  allied.launch.settings = R"({"pace": 50, "reduced_motion": true})";
  Player player(allied.loop, allied.launch);
  await_connection(player);
  player.click("lead");
  player.await_screen("battle");
  player.await_text("Here is what you missed.");
  player.press(Action::skip);
  CHECK_FALSE(player.reads("Here is what you missed."));
}

}  // namespace
}  // namespace othismos
