// What a campaign's quests lead to: set battles, ruses, the war, a find and the ending.
#include "shared/answers.h"
#include "tests/harness/files.h"
#include "tests/player/campaigner.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void tour_set_battles(Tour& tour) {
  const std::map<std::string, std::string> battles{
      {"escort", "objective = 'escort'\nward = 'witness'"},
      {"steal", "objective = 'steal'\nburden = 'laden'"},
      {"ambush", "objective = 'slay'\nambush = true"}};
  for (const auto& [name, keys] : battles) {
    SmallWorld land(replaced(world_with_a_wall(keys), "['witness']", "['silenus', 'satyr']"));
    Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
    Campaigner map(land.loop, player);
    map.await_day(1);
    player.click(map.spot("b"));
    player.await("begin");
    tour.stop(player, "battle-" + name);
  }
}

void tour_ruses(Tour& tour) {
  const ServerProcess server({"--memory", "--load-test"});
  EventLoop loop;
  Player player(loop, tour.launch({.server = server.address, .quick = "versus"}));
  Campaigner map(loop, player);
  map.await_day(1);
  player.click("ruse");
  tour.stop(player, "map-ruses");
  player.click("ruse:1");
  player.await_text("for the decoy to march to");
  tour.stop(player, "map-ruse-places");
}

void tour_the_line(Tour& tour) {
  SmallWorld land(replaced(world_at_war(), "station = 'c'", "station = 'a'"));
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.await("wait");
  tour.stop(player, "map-awaiting-the-host");
  player.click("wait");
  player.await_screen("phalanx");
  tour.stop(player, "war-at-the-gate");
  map.shadow.play(answers_to(map.shadow.feed().prompt.value()).at(0).at(0));
  player.await_text("Lost today");
  player.await_text("Your turn");
  tour.stop(player, "war-joined");
}

void tour_the_ending(Tour& tour) {
  std::string world = world_text("a-z", "");
  world = replaced(world, "All is well.", "The furrow lies quiet, and that year it gives barley.");
  SmallWorld land(replaced(world, "finish = 'far'", "finish = 'far', remembered = 'You stayed.'"));
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  map.await_day(1);
  land.order(map.shadow, wire::DayOrder::MARCH);
  player.click("choice:0");
  player.click("go-on");
  player.await("verdict");
  tour.stop(player, "campaign-ending");
}

TOUR("quests") {
  tour_set_battles(tour);
  tour_ruses(tour);
  tour_the_line(tour);
  tour_the_ending(tour);
}

}  // namespace
}  // namespace othismos
