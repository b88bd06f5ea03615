#include "tests/client/lobby/in_the_lobby.h"
#include "tests/client/match/seated.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void visit_menu_and_talk(Tour& tour, Player& player, Guest& ally) {
  wire::ClientFrame frame;
  frame.mutable_say()->set_match(ally.match());
  frame.mutable_say()->set_text("Hold the left, and I shall go round by the trees.");
  ally.ask(frame);
  player.await_text("Hold the left");
  player.press(Action::talk);
  player.await("say");
  tour.stop(player, "match-talk");
  player.click("close");

  frame.mutable_set_pause()->set_match(ally.match());
  frame.mutable_set_pause()->set_wanted(true);
  ally.ask(frame);
  player.await("clock");
  tour.stop(player, "match-pause-asked");
  player.press(Action::menu);
  player.click("ask-pause");
  player.await("paused");
  tour.stop(player, "match-paused");

  ally.link.leave(ally.match());
  player.press(Action::menu);
  player.await("hand-over:1");
  tour.stop(player, "match-menu");
  player.click("remove:1");
  player.await("agree");
  tour.stop(player, "match-remove");
  player.click("decline");
  player.click("stay");
}

TOUR("match") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Seated seated(loop, server.address, tour.launch());
  Guest ally(loop, {.address = server.address, .name = std::string(24, 'M')});
  wire::ClientFrame plan = coop_table_for(2);
  plan.mutable_create_match()->mutable_terms()->set_turn_seconds(300);
  seated.begin(plan, &ally);
  visit_menu_and_talk(tour, seated.reopen("battle"), ally);
}

TOUR("result") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path(), "--load-test"});
  EventLoop loop;
  Seated seated(loop, server.address, tour.launch());
  seated.begin(plan_match(skirmish_on("open-plain"), {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  Player& player = seated.reopen("battle");
  play_as_bot(loop, seated.shadow(), 60);
  if (!seated.shadow().feed().over) seated.shadow().play(concession());
  player.await("rematch");
  tour.stop(player, "match-result");
  player.press(Action::menu);
  player.click("menu-chronicle");
  player.await("close");
  tour.stop(player, "match-chronicle");
  player.click("close");

  player.click("watch-replay");
  player.click("play");
  player.click("seek");
  player.await_that("the middle", [&] { return std::stoi(player.await("position").text) > 10; });
  tour.stop(player, "replay");
  player.press(Action::to_end);
  player.await("verdict");
  tour.stop(player, "replay-end");
}

TOUR("spectator") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Guest first(loop, {.address = server.address, .name = std::string(24, 'M')});
  Guest second(loop, {.address = server.address, .name = std::string(23, 'W')});
  first.ask(plan_duel("cards"));
  second.ask(join_frame(first.match()));
  second.ask(ready_frame(first.match(), true));
  Player player(loop, tour.launch({.server = server.address, .watch = first.match()}));
  player.await_screen("cards");
  player.press(Action::menu);
  player.await("stay");
  tour.stop(player, "match-spectator-menu");
  player.click("stay");
  first.play(concession());
  player.await("verdict");
  tour.stop(player, "cards-watched-result");
}

}  // namespace
}  // namespace othismos
