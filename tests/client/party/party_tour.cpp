#include "tests/player/panes.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void tour_new_hero(Tour& tour, Player& player) {
  player.click("new-hero");
  player.click("class:1");
  player.click("new-name");
  player.type(tour.name());
  player.click("score:0");
  tour.stop(player, "party-creation");
  player.click("restyle");
  player.click("blazon:owl");
  tour.stop(player, "party-looks");
  player.click("looks-keep");
  player.click("create");
  player.await("dismiss");
}

void tour_gear(Tour& tour, Player& player) {
  turn_to_pane(player, "party-pane:2");
  tour.stop(player, "party-no-gear");
  for (const char* shelf : {"1", "2", "3", "4", "5"}) {
    player.click(std::string("shelf:") + shelf);
    tour.stop(player, std::string("party-shelf-") + shelf);
  }
  player.click("buy:healing-salve");
  player.click("shelf:1");
  player.click("buy:mace");
  player.click("shelf:0");
  player.click("stow:mace");
  player.await("wield:mace");
  tour.stop(player, "party-carried");
}

TOUR("party") {
  EventLoop loop;
  Player player(loop, tour.launch());
  player.await("lead");
  player.press(Action::show_party);
  player.await("new-hero");
  tour.stop(player, "party-empty");
  turn_to_pane(player, "party-pane:1");
  tour.stop(player, "party-about");
  turn_to_pane(player, "party-pane:0");
  player.click("party:versus");
  tour_new_hero(tour, player);
  tour.stop(player, "party-new-hero");
  player.click("talents");
  player.click("talent:guiding-blow");
  tour.stop(player, "party-talents");
  player.click("to-sheet");
  tour_gear(tour, player);
  for (const std::string hero : {"brasidas", "theano", "teukros", "sinon", "medeia"}) {
    turn_to_pane(player, "party-pane:0");
    player.click("ready-made");
    if (hero == "brasidas") tour.stop(player, "party-recruits");
    player.click("recruit:" + hero);
    player.await("dismiss");
  }
  tour.stop(player, "party");
  player.click("dismiss");
  player.await("agree");
  tour.stop(player, "party-dismissal");
  player.click("decline");
  turn_to_pane(player, "party-pane:0");
  tour.stop(player, "party-full");
}

}  // namespace
}  // namespace othismos
