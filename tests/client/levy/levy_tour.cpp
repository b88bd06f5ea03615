#include "tests/client/lobby/in_the_lobby.h"
#include "tests/player/panes.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

bool over_budget(Player& player) {
  return player.find("purse").text.find("over") != std::string::npos;
}

void tour_own_levy(Tour& tour, Player& player, const std::string& prefix) {
  turn_to_pane(player, "levy-pane:1");
  player.click("copy-levy");
  player.click("rename");
  player.type(tour.name());
  tour.stop(player, prefix + "-rename");
  player.click("keep-name");
  player.await_gone("keep-name");
  player.click("bring");
  player.await_text("You bring it");
  player.click("man:1");
  tour.stop(player, prefix);
  player.click("shelf:2");
  player.click(player.all("offer:").back().name);
  tour.stop(player, prefix + "-ancillaries");
  player.click("shelf:0");
  for (int man = 1; !over_budget(player); ++man) {
    turn_to_pane(player, "levy-pane:1");
    player.click("man:" + std::to_string(man));
    const std::string dearest = player.all("offer:").back().name;
    player.click(dearest);
    player.await_that("the grade", [&] { return player.find(dearest).lit; });
  }
  tour.stop(player, prefix + "-grades");
  turn_to_pane(player, "levy-pane:1");
  player.find("unfit");
  tour.stop(player, prefix + "-unfit");
  player.click("disband");
  player.await("agree");
  tour.stop(player, prefix + "-disband");
  player.click("decline");
}

void tour_levies(Tour& tour, const Launch& launch, const std::string& prefix) {
  InTheLobby lobby(launch);
  Player& player = lobby.player;
  turn_to_pane(player, "lobby:1");
  player.click("mode:more");
  player.click("open-levies");
  player.await("city:sparta");
  tour.stop(player, prefix + "-cities");
  player.click("city:corinth");
  tour.stop(player, prefix + "-ready-made");
  player.click("man:0");
  tour.stop(player, prefix + "-ready-made-man");
  tour_own_levy(tour, player, prefix);
  turn_to_pane(player, "levy-pane:0");
  player.click("raise");
  tour.stop(player, prefix + "-raise");
  player.click("city:athens");
  player.await_text("Nobody has answered");
  tour.stop(player, prefix + "-empty");
  turn_to_pane(player, "levy-pane:0");
  tour.stop(player, prefix + "-list");
  player.click("done");
  player.await("open-levies");
  tour.stop(player, prefix + "-form");
  player.click("sides:more");
  player.click("create");
  player.await("ready");
  tour.stop(player, prefix + "-table");
}

TOUR("levy") { tour_levies(tour, tour.launch(), "levy"); }

// Each tab must be turned to for its layout to be checked, and only large text has them.
TOUR("levy-tabs") {
  Launch launch = tour.launch();
  launch.text_scale = 200;
  tour_levies(tour, launch, "levy-tabs");
}

}  // namespace
}  // namespace othismos
