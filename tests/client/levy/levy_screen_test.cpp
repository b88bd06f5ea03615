#include "tests/client/lobby/in_the_lobby.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// The walls of the match that the player has begun, as another link to the account is sent them.
std::map<int, wire::Wall> walls_shown_to(InTheLobby& lobby) {
  lobby.player.await_screen("phalanx");
  Guest guest(lobby.loop, lobby.player.credentials());
  guest.return_to_match();
  std::map<int, wire::Wall> walls;
  for (const wire::ServerFrame& frame : guest.heard) {
    for (const wire::Entity& entity : frame.update().entities()) {
      if (entity.has_wall()) walls[entity.wall().side()] = entity.wall();
    }
  }
  return walls;
}

TEST_CASE_METHOD(InTheLobby, "A levy is raised by gamepad alone and goes to a quick phalanx") {
  player.press(Action::show_menu);
  player.pad_press("battle");
  player.pad_press("your-levy");
  player.pad_press("city:thebes");
  player.pad_press("copy-levy");
  player.pad_press("rename");
  for (const char* key : {"key:a", "key:g", "key:i", "key:s", "key:done"}) player.pad_press(key);
  player.await_gone("keep-name");
  const std::string name = player.find("levy-name").text;
  CHECK_THAT(name, Equals("Agis", Catch::CaseSensitive::No));

  const std::size_t men = player.all("man:").size();
  player.pad(Action::next);
  CHECK(player.find("man:1").lit);
  player.pad_press("dismiss");
  player.await_gone("man:" + std::to_string(men - 1));
  player.pad_press("offer:");
  player.await_that("no trait", [&] { return player.find("offer:").lit; });
  player.pad_press("bring");
  player.await_text("You bring it");
  player.pad(Action::back);
  player.pad_press("battle");
  player.pad_press("quick-phalanx");
  const auto walls = walls_shown_to(*this);
  CHECK(walls.at(0).name() == name);
  CHECK(walls.at(0).city() == "thebes");
}

TEST_CASE_METHOD(InTheLobby, "The lobby chooses a ready-made levy and the rival's city") {
  player.click("mode:more");
  player.click("levy:less");
  player.await_text("Thebes, ready-made");
  player.click("rival-city:more");
  player.click("open-levies");
  CHECK(player.find("levy-name").text == "Thebes");
  player.click("done");
  player.click("create");
  const auto walls = walls_shown_to(*this);
  CHECK(walls.at(0).city() == "thebes");
  CHECK(walls.at(1).city() == "argos");
}

TEST_CASE_METHOD(InTheLobby, "A levy is changed from an open table and disbanded only if agreed") {
  other.ask(plan_match(options_for("phalanx"), {{{wire::PERSON}, {wire::PERSON}}}, false));
  player.click("join:" + other.match());
  player.await("ready");
  player.click("open-levies");
  player.click("raise");
  player.click("city:sparta");
  player.await_text("Nobody has answered");
  player.click(player.all("enlist:").at(0).name);
  CHECK(player.find("man:0").lit);
  CHECK_THAT(player.find("unfit").text, Contains("this one has 1."));
  player.click("disband");
  player.click("decline");
  CHECK(player.sees("levy:1"));
  player.click("disband");
  player.click("agree");
  player.await_gone("levy:1");
  player.click("done");
  player.await("ready");
}

}  // namespace
}  // namespace othismos
