#include "tests/player/campaigner.h"
#include "tests/player/panes.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void vote_for_the_push(SmallWorld& land, Guest& voter) {
  land.await_prompt(voter);
  wire::Command command;
  *command.mutable_campaign()->mutable_vote() = voter.feed().prompt->campaign().votes(0);
  voter.play(command);
}

TOUR("story") {
  SmallWorld land(world_with_a_tale());
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  Guest& early = map.add_ally(std::string(23, 'W') + "1");
  Guest& late = map.add_ally(std::string(23, 'W') + "2");
  player.press(Action::show_journal);
  player.await("quest:0");
  tour.stop(player, "journal-empty");
  player.click("back");

  player.await("rest");
  player.press(Action::march_east);
  land.order(early, wire::DayOrder::MARCH);
  land.order(late, wire::DayOrder::MARCH);
  player.await("choice:0");
  tour.stop(player, "tale");
  vote_for_the_push(land, early);
  player.click("choice:0");
  player.await_text("to vote.");
  tour.stop(player, "tale-waiting");
  player.click("menu");
  tour.stop(player, "tale-menu");
  player.press(Action::back);
  vote_for_the_push(land, late);
  player.await("go-on");
  tour.stop(player, "tale-outcome");
  player.click("go-on");

  player.press(Action::show_journal);
  player.click("quest:1");
  tour.stop(player, "journal");
  turn_to_pane(player, "journal:1");
  tour.stop(player, "journal-map");
  turn_to_pane(player, "journal:2");
  player.click("note:0");
  tour.stop(player, "journal-note");
}

}  // namespace
}  // namespace othismos
