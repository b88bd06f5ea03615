#include "tests/client/front/front_steps.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A quick game is private") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  const auto [mode, screen] =
      GENERATE(table<std::string, std::string>({{"coop", "world"}, {"cards", "cards"}}));
  Player player(loop, {.server = server.address, .quick = mode});
  player.await_screen(screen);
  Guest stranger(loop, {.address = server.address, .name = "Xerxes"});
  CHECK(stranger.catch_up().frames.back().listing().tables().empty());
}

TEST_CASE("One press takes a newcomer into the first lesson and one more back to it") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = server.address});
  CHECK(player.look().focused == "lead");
  await_in_widget(player, "lead", "A first battle");
  player.press(Action::confirm);
  player.await("guide");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  CHECK_FALSE(shadow.feed().table.lesson().empty());
  CHECK(shadow.feed().table.terms().invite_only());

  player.press(Action::show_menu);
  await_in_widget(player, "lead", shadow.feed().table.title());
  player.click("lead");
  CHECK(player.sees("guide"));
}

TEST_CASE("Each choice of the menu leads where it says") {
  const auto [group, name, screen] = GENERATE(
      table<std::string, std::string, std::string>({{"campaign", "quick-conquest", "world"},
                                                    {"campaign", "campaign-table", "lobby"},
                                                    {"battle", "custom-table", "lobby"},
                                                    {"battle", "cards", "parlour"},
                                                    {"online", "servers", "servers"},
                                                    {"online", "lobby", "lobby"}}));
  EventLoop loop;
  Player player(loop, {});
  player.click(group);
  player.click(name);
  player.await_screen(screen);
}

TEST_CASE("A campaign with friends opens the form on a co-op campaign for two") {
  EventLoop loop;
  Player player(loop, {});
  player.click("campaign");
  player.click("campaign-table");
  await_in_widget(player, "mode", "Campaign");
  CHECK_THAT(player.await("sides").text, Contains("Co-op for 2"));
}

TEST_CASE("Two who look for a rival find each other") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player first(loop, {.server = server.address});
  Player second(loop, {.server = server.address, .name = "Xerxes"});
  for (Player* player : {&first, &second}) {
    player->click("online");
    player->click("find-rival");
  }
  first.await_screen("draft");
  second.await_screen("draft");
}

TEST_CASE("A changed key is trusted only when the player agrees") {
  const ScratchFolder data;
  EventLoop loop;
  std::optional<ServerProcess> server(std::in_place, Words{"--data", data.path()});
  const Address address = server->address;
  std::optional<Player> player(std::in_place, loop, Launch{.server = address});
  const Link::Settings before = player->credentials();
  const Launch again{.server = address, .home = player->home()};
  player.reset();
  server->stop();
  REQUIRE(std::filesystem::remove(data.path() / "identity.pem"));
  server.emplace(Words{"--data", data.path()}, address.port);

  player.emplace(loop, again);
  await_in_widget(*player, "trouble", "has changed since the last visit");
  player->click("trust");
  player->click("decline");
  CHECK(player->sees("trouble"));
  CHECK(server->errors().find("welcomed") == std::string::npos);
  player->click("trust");
  player->click("agree");
  await_connection(*player);
  CHECK(player->credentials().fingerprint != before.fingerprint);
  CHECK(player->credentials().token == before.token);
}

TEST_CASE("A campaign that was left for another match is found under Campaign") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Launch launch{.server = server.address, .quick = "coop"};
  for (const char* screen : {"world", "battle"}) {
    Player player(loop, launch);
    player.await_screen(screen);
    launch.home = player.home();
    launch.quick = "skirmish";
  }
  launch.quick.clear();
  Player player(loop, launch);
  await_connection(player);
  player.click("campaign");
  player.await_text("Continue: Hellas");
  REQUIRE(player.all("continue:").size() == 1);
  player.click(player.all("continue:").at(0).name);
  player.await_screen("world");
}

}  // namespace
}  // namespace othismos
