#include "tests/client/town/traveller.h"
#include "tests/player/panes.h"

namespace othismos {
namespace {

void open_in_camp(Player& player, const std::string& name) {
  turn_to_pane(player, "camp-pane:0");
  player.click(name);
}

TOUR("camp") {
  SmallWorld world(eventful_hamlet());
  Traveller traveller(world.loop, world.address, tour.launch());
  Player& player = traveller.player;
  traveller.enter_camp();
  tour.stop(player, "camp-company");
  open_in_camp(player, "levy");
  tour.stop(player, "camp-no-levy");
  open_in_camp(player, fmt::format("follower:{}", traveller.fixture("Wandering pedlar").number()));
  player.click("buy:moly");
  player.await("receipt");
  tour.stop(player, "camp-pedlar");
  traveller.leave_counter();
  open_in_camp(player, "giving");
  tour.stop(player, "camp-giving-alone");

  traveller.enter_town();
  traveller.muster();
  traveller.enter_camp();
  turn_to_pane(player, "camp-pane:0");
  player.click(player.all("hero:").back().name);
  tour.stop(player, "camp");
  player.click("talents");
  tour.stop(player, "camp-talents");
  player.click("to-sheet");
  turn_to_pane(player, "camp-pane:2");
  tour.stop(player, "camp-gear");
  open_in_camp(player, "levy");
  tour.stop(player, "camp-levy");
  player.click("dismiss:0");
  player.await("agree");
  tour.stop(player, "camp-dismissal");
  player.click("decline");

  Guest ally(world.loop, {.address = world.address, .name = std::string(24, 'M')});
  ally.ask(join_frame(traveller.shadow.match()));
  open_in_camp(player, "giving");
  player.await_that("the ally", [&] { return !player.all("recipient:1:").empty(); });
  tour.stop(player, "camp-recipients");
  player.click(player.all("recipient:1:").front().name);
  tour.stop(player, "camp-giving");
}

}  // namespace
}  // namespace othismos
