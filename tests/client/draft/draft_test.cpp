#include "client/modules/common/words.h"
#include "tests/client/draft/draft_duel.h"
#include "tests/client/match/seated.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A draft is played by gamepad alone and its picks take the field") {
  DraftDuel duel;
  Player& player = duel.player;
  std::vector<std::string> chosen;
  for (auto names = duel.await_step(); !names.empty(); names = duel.await_step()) {
    CHECK_FALSE(player.find("choose").open);
    player.pad_press(names.front());
    chosen.push_back(player.await("choose").text);
    duel.order([&] { player.pad(Action::end_turn); });
  }
  // A strike, a ban and four picks.
  REQUIRE(chosen.size() == 6);
  player.await_screen("transition");
  player.await("begin");
  const SkirmishView view = duel.view();
  int pick = 2;
  for (const auto& [id, sheet] : view.sheets) {
    if (sheet.side() != our_side(duel.shadow.feed().table)) continue;
    CHECK_THAT(chosen.at(pick++), EndsWith("Pick " + sheet.name()));
    CHECK(player.sees(spot_name("unit", id)));
  }
  CHECK(pick == 6);
}

TEST_CASE("A hero who is taken can be read about and not chosen") {
  DraftDuel duel;
  Player& player = duel.player;
  duel.choose(duel.await_step().at(0));
  const std::string banned = duel.await_step().at(0);
  CHECK(player.find("step").text == "Ban a hero");
  CHECK(player.all("hero:").size() == 16);
  duel.choose(banned);
  duel.await_step();
  player.click(banned);
  CHECK_THAT(player.find(banned).text, Contains("Banned"));
  CHECK(player.find("choose").tip == "First choose a hero that is still free.");
  player.point("hero:brasidas");
  player.await_that("his card", [&] {
    const std::string card = player.find("card").text;
    return card.find("Shield Bash") != std::string::npos && card.find("Spear") != std::string::npos;
  });
}

TEST_CASE("A spectator follows a draft with no orders and goes on to its battle") {
  DraftDuel duel;
  Player watcher(duel.loop,
                 {.server = duel.server.address, .name = "Herodotos", .watch = duel.rival.match()});
  watcher.await_screen("draft");
  CHECK(watcher.all("map:").size() == 3);
  CHECK_FALSE(watcher.sees("choose"));
  duel.choose(duel.await_step().at(0));
  duel.await_step();
  watcher.await_text(" bans a hero");
  while (!duel.await_step().empty()) duel.order([&] { duel.player.click("by-lot"); });
  watcher.await_screen("battle");
}

TEST_CASE("A draft that is conceded ends in a verdict and its replay goes back to the maps") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path()});
  EventLoop loop;
  Seated seated(loop, server.address);
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  seated.begin(plan_duel("draft"), &other);
  Player& player = seated.reopen("draft");
  other.play(concession());
  player.await("verdict");
  player.click("watch-replay");
  player.await("position");
  player.press(Action::to_end);
  player.await("verdict");
  player.press(Action::to_start);
  player.await_screen("draft");
  player.await_that("the maps", [&] { return player.all("map:").size() == 3; });
  CHECK_FALSE(player.sees("choose"));
}

TEST_CASE("A quick draft is against the AI") {
  EventLoop loop;
  Player player(loop, {.quick = "draft"});
  player.await_screen("draft");
  player.click("by-lot");
  player.await("hero:brasidas");
}

}  // namespace
}  // namespace othismos
