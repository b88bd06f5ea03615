#include "tests/client/lobby/in_the_lobby.h"
#include "tests/player/panes.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

std::string neighbour_on(const Tour& tour) {
  return tour.name().size() < 24 ? "Xerxes" : tour.name().substr(1) + "M";
}

void tour_the_hall(Tour& tour, InTheLobby& lobby, const std::string& prefix) {
  Player& player = lobby.player;
  tour.stop(player, prefix + "-empty");
  lobby.other.ask(coop_table_for(4));
  lobby.shadow->ask(coop_table_for(1));
  for (const std::string& words : {std::string(60, 'W'), std::string("مرحبا بالعالم!"),
                                   std::string("नमस्ते दुनिया"), std::string("こんにちは、世界")})
    lobby.other.ask(speech(words));
  player.await("return:" + lobby.shadow->match());
  tour.stop(player, prefix);
  turn_to_pane(player, "lobby:2");
  tour.stop(player, prefix + "-agora");
  turn_to_pane(player, "lobby:1");
  for (const char* mode : {"-phalanx", "-campaign", "-cards", "-skirmish"}) {
    player.click("mode:more");
    tour.stop(player, prefix + mode);
  }
  player.click("sides:less");
  tour.stop(player, prefix + "-coop");
  for (const char* step : {"mode:more", "mode:more"}) player.click(step);
  player.await("seed");
  tour.stop(player, prefix + "-coop-campaign");
  for (const char* step : {"mode:less", "mode:less"}) player.click(step);
}

void tour_the_table(Tour& tour, InTheLobby& lobby, const std::string& prefix) {
  Player& player = lobby.player;
  player.click("open-to:less");
  player.click("create");
  player.await("ready");
  Guest ally(lobby.loop,
             {.address = lobby.server.address, .name = "M" + neighbour_on(tour).substr(1)});
  const Guest::Answer listed = ally.catch_up();
  for (const wire::Table& table : listed.frames.back().listing().tables()) {
    if (table.terms().broadcast()) ally.ask(join_frame(table.match()));
  }
  ally.ask(speech("Who has the left?", ally.match()));
  player.await("remove:1");
  tour.stop(player, prefix + "-table");
  player.click("remove:1");
  tour.stop(player, prefix + "-remove");
  player.click("decline");
  turn_to_pane(player, "lobby:1");
  tour.stop(player, prefix + "-terms");
}

TOUR("lobby") {
  InTheLobby lobby(tour.launch(), neighbour_on(tour));
  tour_the_hall(tour, lobby, "lobby");
  tour_the_table(tour, lobby, "lobby");
}

// Each tab must be turned to for its layout to be checked, and only large text has them.
TOUR("lobby-tabs") {
  Launch launch = tour.launch();
  launch.text_scale = 200;
  InTheLobby lobby(launch, neighbour_on(tour));
  tour_the_hall(tour, lobby, "lobby-tabs");
  tour_the_table(tour, lobby, "lobby-tabs");
}

TOUR("lobby-lost-seat") {
  InTheLobby lobby(tour.launch(), neighbour_on(tour));
  lobby.be_removed();
  lobby.player.await("very-well");
  tour.stop(lobby.player, "lobby-lost-seat");
}

}  // namespace
}  // namespace othismos
