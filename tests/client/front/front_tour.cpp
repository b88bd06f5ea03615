#include "tests/client/front/front_steps.h"
#include "tests/player/panes.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void tour_a_form(Tour& tour, Player& player, const std::string& opener, const std::string& stop) {
  player.click(opener);
  tour.stop(player, stop);
  player.click("cancel");
}

void tour_the_menu(Tour& tour, Player& player) {
  await_connection(player);
  tour.stop(player, "menu");
  for (const std::string group : {"campaign", "battle", "online"}) {
    player.click(group);
    tour.stop(player, "menu-" + group);
    player.click("close");
  }
  player.click("online");
  player.click("host-network");
  tour.stop(player, "menu-hosting");
  player.click("decline");
}

void tour_the_servers(Tour& tour, Player& player, const Address& locked, const Address& foreign) {
  open_servers(player);
  tour_a_form(tour, player, "add-server", "servers-add");
  for (const Address& address : {locked, foreign}) {
    player.click("add-server");
    player.type(address.text());
    player.click("save");
  }
  await_in_widget(player, "server:" + locked.text(), "Password");
  await_in_widget(player, "server:" + foreign.text(), "Unreachable");
  tour.stop(player, "servers");
  tour_a_form(tour, player, "more:" + locked.text(), "servers-join");
  turn_to_pane(player, "pane:1");
  tour_a_form(tour, player, "change-name", "servers-name");
  tour_a_form(tour, player, "log-in", "servers-log-in");
  player.click("set-password");
  player.type("molon labe");
  tour.stop(player, "servers-set-password");
  fill_in(player, "new-password-again", "molon labe");
  player.click("submit");
  player.await_gone("submit");
  tour.stop(player, "servers-password-set");
  tour_a_form(tour, player, "set-password", "servers-change-password");
}

TOUR("front") {
  EventLoop loop;
  std::optional<ServerProcess> server(std::in_place,
                                      Words{"--memory", "--name", std::string(24, 'W')});
  const Address address = server->address;
  const ServerProcess locked({"--memory", "--unlisted", "--password", "open sesame"});
  // It can't be reached with TLS.
  const ServerProcess foreign({"--memory", "--unlisted", "--plaintext"});
  std::optional<Player> player;
  player.emplace(loop, tour.launch({.server = address, .settings = "{}"}));
  tour.stop(*player, "overture");
  player->await_screen("menu");
  tour_the_menu(tour, *player);
  tour_the_servers(tour, *player, locked.address, foreign.address);

  // The same name, from another machine.
  player.emplace(loop, tour.launch({.server = address, .quick = "skirmish"}));
  player->await_screen("battle");
  player->press(Action::show_menu);
  tour.stop(*player, "menu-continue");
  open_servers(*player);
  turn_to_pane(*player, "pane:1");
  tour.stop(*player, "servers-marked");

  server.emplace(Words{"--memory"}, address.port);
  player->await("trust");
  tour.stop(*player, "servers-changed-key");
  player->press(Action::show_menu);
  tour.stop(*player, "menu-changed-key");
  player->click("trust");
  tour.stop(*player, "menu-trust");
}

}  // namespace
}  // namespace othismos
