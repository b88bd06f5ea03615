// The lobby, as a player has it.

#include "client/link/invite.h"
#include "tests/client/lobby/in_the_lobby.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The window's maker closes a table and removes a player from it") {
  InTheLobby lobby({.window = true});
  auto& [server, loop, player, other, shadow] = lobby;
  shadow->ask(coop_table_for(2));
  other.ask(join_frame(shadow->match()));
  player.click("return:" + shadow->match());
  player.click("access");
  run_until(loop, [&] { return lobby.other.feed().table.terms().invite_only(); });
  player.await_text("Those with an invite");

  player.click("remove:1");
  player.click("agree");
  player.await("sit:1");
  other.catch_up();
  CHECK_FALSE(other.feed().table.has_your_seat());
  shadow->catch_up();
  CHECK(shadow->feed().table.seats(1).name().empty());
}

TEST_CASE("A removed player's window goes back to the lobby with the reason") {
  InTheLobby lobby({.window = true});
  lobby.be_removed();
  lobby.player.await_screen("lobby");
  CHECK_THAT(lobby.player.await("lost-seat").text, Contains("The maker has removed you"));
  lobby.player.click("very-well");
  lobby.player.await_gone("lost-seat");
}

TEST_CASE_METHOD(InTheLobby, "A double click on the form opens one table") {
  player.click("sides:more");
  player.double_click("create");
  player.await("ready");
  CHECK(other.catch_up().frames.back().listing().tables_size() == 1);
  player.click("invite");
  CHECK(find_invite(player.clipboard()));
  player.click("leave");
  player.await("create");
}

TEST_CASE_METHOD(InTheLobby, "A table is joined and filled and begun by gamepad alone") {
  other.ask(coop_table_for(3));
  player.pad_press("join:" + other.match());
  player.pad_press("sit:2");
  player.pad_press("player:1");
  player.await_text("Normal AI");
  // A change of the seats is for everyone to agree to afresh.
  other.ask(ready_frame(other.match(), true));
  player.pad_press("ready");
  player.await_that("the battle", [&] { return player.screen() != "lobby"; });
  other.catch_up();
  CHECK(other.feed().table.seats(2).name() == "Leonidas");
}

TEST_CASE_METHOD(InTheLobby, "Return leads back to a match that the client is still in") {
  player.click("mode:more");
  player.click("create");
  player.await_screen("phalanx");
  player.press(Action::show_lobby);
  player.await_text("Return");
  player.click(player.all("return:").at(0).name);
  player.await_screen("phalanx");
}

TEST_CASE_METHOD(InTheLobby, "The agora and a table each have their own talk") {
  other.ask(speech("Lay down your arms"));
  player.await_text("Xerxes: Lay down your arms");
  player.click("say");
  player.type("  Come and take them ");
  player.press(Chord{Key::Enter});
  player.await_text("Leonidas: Come and take them");

  other.ask(coop_table_for(2));
  player.click("watch:" + other.match());
  player.await("leave");
  CHECK_FALSE(player.sees("ready"));
  other.ask(speech("Sit down", other.match()));
  player.await_text("Xerxes: Sit down");
  CHECK_THAT(player.await("chat").text, !Contains("arms"));
}

}  // namespace
}  // namespace othismos
