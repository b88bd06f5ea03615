// Getting from one screen to another.

#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void switch_by_pad(Player& player, const std::string& item, const std::string& screen) {
  player.pad(Action::screens);
  player.pad_press("switch:" + item);
  player.await_screen(screen);
}

TEST_CASE("Back retraces the player's steps and never leaves a match") {
  EventLoop loop;
  Player player(loop, {.quick = "skirmish"});
  player.await_screen("battle");
  player.click("screens");
  player.click("switch:party");
  player.press(Action::settings);
  player.press(Action::reference);
  for (const char* screen : {"settings", "party", "battle"}) {
    player.press(Action::back);
    CHECK(player.screen() == screen);
  }
  player.press(Action::back);
  CHECK(player.screen() == "battle");
  CHECK_FALSE(player.look().modal.empty());
}

TEST_CASE("Screens switch through a modal layer and each is found as it was left") {
  EventLoop loop;
  Player player(loop, {.quick = "skirmish"});
  player.await_screen("battle");
  player.click("menu");
  const std::string menu = player.look().modal;
  REQUIRE_FALSE(menu.empty());
  player.press(Action::reference);
  player.pad_to("entry:3");
  const std::string article = player.await("article").text;
  player.press(Action::show_battle);
  CHECK(player.screen() == "battle");
  player.press(Action::reference);
  CHECK(player.look().focused == "entry:3");
  CHECK(player.await("article").text == article);
}

TEST_CASE("A question is a modal layer that a change of screen drops unanswered") {
  EventLoop loop;
  Player player(loop, {});
  player.click("online");
  player.click("host-network");
  CHECK(player.look().modal == "question");
  CHECK(player.look().focused == "decline");
  CHECK_FALSE(player.sees("lead"));
  player.press(Action::settings);
  player.press(Action::back);
  CHECK(player.screen() == "menu");
  CHECK(player.look().modal.empty());
  CHECK_FALSE(player.reads("open to the network"));
}

TEST_CASE("A closed tab says why and leads nowhere") {
  EventLoop loop;
  Player player(loop, {});
  player.press(Action::show_lobby);
  player.await_screen("lobby");
  CHECK(player.await("tab:lobby").lit);
  CHECK(player.all("tab:map").at(0).tip == "You are in no campaign.");
  player.press(Action::show_map);
  CHECK(player.screen() == "lobby");
  player.click("footer:back");
  CHECK(player.screen() == "menu");
}

TEST_CASE("The gamepad alone reaches every screen that belongs to no match") {
  EventLoop loop;
  Player player(loop, {.text_scale = GENERATE(100, 200)});
  const std::map<std::string, std::string> from_the_menu{
      {"who", "servers"},     {"party", "party"},         {"lessons", "school"},
      {"replays", "replays"}, {"reference", "reference"}, {"settings", "settings"}};
  for (const auto& [widget, screen] : from_the_menu) {
    player.pad_press(widget);
    player.await_screen(screen);
    player.pad(Action::back);
    CHECK(player.screen() == "menu");
  }
  switch_by_pad(player, "lobby", "lobby");
  switch_by_pad(player, "cards", "parlour");
  switch_by_pad(player, "settings", "settings");
  switch_by_pad(player, "menu", "menu");
  player.pad_press("quit");
  CHECK(player.has_quit());
}

TEST_CASE("The gamepad alone starts matches and goes between their screens") {
  EventLoop loop;
  Player player(loop, {});
  const auto start = [&](const char* group, const char* choice, const char* screen) {
    switch_by_pad(player, "menu", "menu");
    player.pad_press(group);
    player.pad_press(choice);
    player.await_screen(screen);
  };
  start("battle", "quick-skirmish", "battle");
  start("battle", "quick-phalanx", "phalanx");
  start("campaign", "new-campaign", "world");
  switch_by_pad(player, "journal", "journal");
  switch_by_pad(player, "party", "camp");
  switch_by_pad(player, "map", "world");
  // The one in hand is first, and the one that has lain longest is last.
  for (const char* screen : {"battle", "phalanx", "world"}) {
    player.pad(Action::screens);
    REQUIRE(player.all("switch-match:").size() == 3);
    player.pad_press(player.all("switch-match:").back().name);
    CHECK(player.screen() == screen);
  }
}

TEST_CASE("The overture gives way to the menu by itself or at any press") {
  EventLoop loop;
  Player player(loop, {.settings = "{}"});
  REQUIRE(player.screen() == "overture");
  SECTION("time") { player.pass(4); }
  SECTION("a key") { player.press(Action::end_turn); }
  SECTION("a button") { player.pad(PadButton::south); }
  SECTION("a click") { player.click("overture"); }
  CHECK(player.screen() == "menu");
  CHECK(player.look().modal.empty());
}

}  // namespace
}  // namespace othismos
