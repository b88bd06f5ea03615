#include "tests/player/campaigner.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void vote_for_the_push(SmallWorld& land, Guest& voter) {
  land.await_prompt(voter);
  wire::Command command;
  *command.mutable_campaign()->mutable_vote() = voter.feed().prompt->campaign().votes(0);
  voter.play(command);
}

// With large text the journal has a tab for each of its parts.
void turn_journal_to(Player& player, int pane) {
  const std::string tab = "journal:" + std::to_string(pane);
  if (player.sees(tab)) player.click(tab);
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
  turn_journal_to(player, 1);
  tour.stop(player, "journal-map");
  turn_journal_to(player, 2);
  player.click("note:0");
  tour.stop(player, "journal-note");
}

}  // namespace
}  // namespace othismos
