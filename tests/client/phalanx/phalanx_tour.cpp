#include "tests/client/phalanx/duel.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

std::string rival_on(const Tour& tour) {
  return tour.name().size() < 24 ? "Xerxes" : tour.name().substr(1) + "M";
}

void tour_the_turns(Tour& tour, PhalanxDuel& duel) {
  Player& player = duel.player;
  player.await("hold-all");
  player.point(duel.front_man(0, 3));
  tour.stop(player, "phalanx-turn");
  player.click(fmt::format("man:{}", duel.battle().walls[0].order().files(3).men(1)));
  player.point(duel.front_man(1, 4));
  player.await_text("to hit");
  tour.stop(player, "phalanx");
  player.point("hold");
  tour.stop(player, "phalanx-hold");
  player.click("hold-all");
  tour.stop(player, "phalanx-hold-all");
  player.click("decline");
  player.click("othismos");
  player.point("file:3");
  player.await_text("to break in");
  tour.stop(player, "phalanx-shove");
  player.click("file:3");
  // On a gauge, the file's card would take the place of the hint.
  player.point("sun");
  player.await_text("Waiting for");
  tour.stop(player, "phalanx-waiting");
}

TOUR("phalanx") {
  PhalanxDuel duel("plain", tour.launch(), rival_on(tour));
  Player& player = duel.player;
  player.point("place:2:0");
  tour.stop(player, "phalanx-deployment");
  player.click("square");
  player.click("place:3:0");
  player.point("place:4:2");
  tour.stop(player, "phalanx-lifted");
  player.press(Action::back);
  player.click("advance");
  player.await_gone("advance");
  PhalanxDuel::answer(duel.rival);
  tour_the_turns(tour, duel);

  duel.play_until(wire::Clash::REPRIEVE);
  player.await("advance");
  player.pad(Action::next);
  tour.stop(player, "phalanx-reprieve");
  player.click("withdraw");
  tour.stop(player, "phalanx-withdraw");
  player.click("agree");
  player.await("verdict");
  tour.stop(player, "phalanx-result");
}

TOUR("phalanx-drills") {
  PhalanxDuel duel("plain", tour.launch(), rival_on(tour));
  Player& player = duel.player;
  duel.play_until(wire::Clash::FIGHTING);
  player.await("menaces");
  player.click(duel.front_man(0, 3));
  player.point("bash");
  player.await_text("is knocked open");
  tour.stop(player, "phalanx-bash");
  player.click("bash");
  duel.pass_the_turn_back(true);
  for (const int file : {3, 5}) {
    player.click(duel.man_in(0, file, 1));
    player.click("push");
    duel.pass_the_turn_back(true);
  }
  player.click(duel.front_man(0, 4));
  player.click(duel.front_man(1, 4));
  duel.pass_the_turn_back(true);
  player.point(duel.front_man(0, 4));
  tour.stop(player, "phalanx-open");
  player.point("file:3");
  player.await_text("Our shove");
  tour.stop(player, "phalanx-file");
}

TOUR("phalanx-narrow") {
  PhalanxDuel duel("bridge", tour.launch(), rival_on(tour));
  Player& player = duel.player;
  player.click("two-rows");
  tour.stop(player, "phalanx-queue");
  player.click("square");
  player.click("advance");
  player.await_gone("advance");
  PhalanxDuel::answer(duel.rival);
  player.await("hold-all");
  // The last of the top file can throw, swap and heal.
  for (const Action action : {Action::left, Action::left, Action::left, Action::confirm})
    player.pad(action);
  tour.stop(player, "phalanx-by-cursor");
  duel.play_until(wire::Clash::CAMP);
  player.await_text("Reserves may join");
  tour.stop(player, "phalanx-camp");
}

TOUR("phalanx-watched") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Guest first(loop, {.address = server.address, .name = rival_on(tour)});
  Guest second(loop, {.address = server.address, .name = "M" + rival_on(tour).substr(1)});
  wire::MatchOptions options;
  options.mutable_phalanx()->set_ground("pass");
  first.ask(plan_match(options, {{{wire::PERSON}, {wire::PERSON}}}, true));
  second.ask(join_frame(first.match()));
  second.ask(ready_frame(first.match(), true));
  Player player(loop, tour.launch({.server = server.address, .watch = first.match()}));
  player.await("board");
  tour.stop(player, "phalanx-watched-deployment");
  PhalanxDuel::answer(first);
  PhalanxDuel::answer(second);
  player.await_text(" turn");
  tour.stop(player, "phalanx-watched");
}

}  // namespace
}  // namespace othismos
