// The servers' screen, as a player works it.

#include "client/link/invite.h"
#include "client/link/keyring.h"
#include "tests/client/front/front_steps.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct AtAServer {
  bool logs_in_with(const std::string& password) {
    return Guest(loop, {.address = server.address, .name = "Leonidas", .password = password})
        .link.online();
  }

  ServerProcess server{{"--memory"}};
  EventLoop loop;
};

TEST_CASE_METHOD(AtAServer, "The client warns a player whose name another has claimed") {
  Guest owner(loop, {.address = server.address, .name = "Leonidas"});
  claim_name(loop, owner, "molon labe");
  Player player(loop, {.server = server.address});
  player.await_text("Another account has claimed this name");
  await_in_widget(player, "who", "Leonidas (unproved)");
  open_servers(player);
  player.pass(20);
  await_in_widget(player, "marked", "others see you as Leonidas (unproved)");
  CHECK_FALSE(player.all("set-password").at(0).open);
}

TEST_CASE_METHOD(AtAServer, "The client logs in with a password") {
  Guest owner(loop, {.address = server.address, .name = "Leonidas"});
  claim_name(loop, owner, "molon labe");
  Player player(loop, {.server = server.address});
  open_servers(player);
  const auto log_in = [&](const std::string& password) {
    player.click("log-in");
    CHECK_FALSE(player.all("submit").at(0).open);
    player.type(password);
    CHECK_FALSE(player.reads(password));
    player.press(Action::confirm);
  };
  log_in("a bad guess");
  await_in_widget(player, "trouble", "No account here has that name and password.");
  log_in("molon labe");
  await_in_widget(player, "account", owner.heard.at(0).welcome().account());
  CHECK(player.await("shown-name").text == "Leonidas");
  CHECK_FALSE(player.sees("marked"));
}

TEST_CASE_METHOD(AtAServer, "The client sets a password and changes it with the old one") {
  Player player(loop, {.server = server.address});
  open_servers(player);
  player.click("set-password");
  CHECK_FALSE(player.sees("old-password"));
  player.type("molon labe");
  fill_in(player, "new-password-again", "molon lube");
  CHECK(player.all("submit").at(0).tip == "The two new passwords differ.");
  fill_in(player, "new-password-again", "molon labe");
  player.click("submit");
  player.await_gone("submit");
  CHECK(player.sees("notice"));
  CHECK(logs_in_with("molon labe"));

  player.click("set-password");
  player.type("a bad guess");
  fill_in(player, "new-password", "come and take");
  fill_in(player, "new-password-again", "come and take");
  player.press(Action::confirm);
  player.await_text("That is not your old password.");
  fill_in(player, "old-password", "molon labe");
  player.press(Action::confirm);
  player.await_gone("submit");
  CHECK(logs_in_with("come and take"));
  CHECK_FALSE(logs_in_with("molon labe"));
}

TEST_CASE_METHOD(AtAServer, "Another name is another player") {
  Player player(loop, {.server = server.address});
  open_servers(player);
  const std::string first = player.await("account").text;
  player.click("change-name");
  fill_in(player, "name", "Gorgo");
  player.click("submit");
  CHECK(player.await("account").text != first);
  CHECK(player.await("shown-name").text == "Gorgo");
}

TEST_CASE_METHOD(AtAServer, "A server is saved and measured and kept and forgotten") {
  const Guest guest(loop, {.address = server.address, .name = "Xerxes"});
  const std::string address = server.address.text();
  std::optional<Player> player(std::in_place, loop, Launch());
  const Launch again{.home = player->home()};
  open_servers(*player);
  player->click("add-server");
  player->type(address);
  player->click("save");
  player.emplace(loop, again);
  open_servers(*player);
  await_in_widget(*player, "server:" + address, " ms");
  await_in_widget(*player, "server:" + address, "1 player");
  await_in_widget(*player, "server:own", " ms");
  CHECK(server.errors().find("Leonidas") == std::string::npos);

  player->click("more:" + address);
  player->click("forget");
  CHECK(Keyring(again.home / "othismos/keyring.json").visits().servers.empty());
}

TEST_CASE("A server with a password says so and is asked for it only once") {
  const ServerProcess server({"--memory", "--unlisted", "--password", "open sesame"});
  const std::string listed = "server:" + server.address.text();
  EventLoop loop;
  Player player(loop, {});
  open_servers(player);
  player.click("add-server");
  player.type(server.address.text());
  player.click("save");
  await_in_widget(player, listed, "Password");
  player.click(listed);
  player.type("open sesame");
  player.press(Action::confirm);
  await_in_widget(player, listed, "You are here");
  player.click("server:own");
  await_in_widget(player, "server:own", "You are here");
  player.click(listed);
  await_in_widget(player, listed, "You are here");
}

struct Invited : AtAServer {
  Invited() {
    auto plan = plan_match(options_for("cards"), {{{wire::PERSON}, {wire::PERSON}}}, true);
    plan.mutable_create_match()->mutable_terms()->set_invite_only(true);
    host.ask(plan);
    invite = Invite{server.address.text(), true, host.match(), host.feed().table.invite()}.text();
  }

  Guest host{loop, {.address = server.address, .name = "Xerxes"}};
  std::string invite;
};

TEST_CASE_METHOD(Invited, "An invite that the desktop opens takes the player to its table") {
  Player player(loop, {.window = true, .opened = invite});
  player.await_screen("lobby");
  run_until(loop, [&] { return host.feed().table.seats(1).name() == "Leonidas"; });
}

TEST_CASE_METHOD(Invited, "A pasted invite takes the player to its table") {
  Player player(loop, {});
  open_servers(player);
  player.click("add-server");
  player.copy(invite);
  player.press(Chord{.key = Key::V, .control = true});
  player.click("submit");
  player.await_screen("lobby");
  run_until(loop, [&] { return host.feed().table.seats(1).name() == "Leonidas"; });
}

TEST_CASE_METHOD(AtAServer, "A server that calls out is listed and is dialled only when asked") {
  const std::string address = server.address.text();
  Player player(loop, {});
  open_servers(player);
  await_in_widget(player, "server:" + address, "0 players");
  CHECK(player.await("server:" + address).text.find(" ms") == std::string::npos);
  CHECK(player.sees("ping:" + address));
  player.pad_press("ping:" + address);
  await_in_widget(player, "server:" + address, " ms");
}

}  // namespace
}  // namespace othismos
