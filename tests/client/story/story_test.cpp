#include "tests/player/campaigner.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct BeforeTheCarter : SmallWorld {
  BeforeTheCarter() : SmallWorld(world_with_a_tale()) {}

  Player player{loop, {.server = address, .quick = "coop"}};
  Campaigner map{loop, player};
};

TEST_CASE_METHOD(BeforeTheCarter, "A tale takes no stray press and goes into the journal") {
  map.await_day(1);
  player.press(Action::right);
  player.await("choice:0");
  player.pad(Action::confirm);
  player.pad(Action::down);
  CHECK(player.look().focused == "choice:0");
  player.press(Action::choice_2);
  CHECK_FALSE(player.all("choice:1").at(0).open);
  CHECK(player.all("choice:0").at(0).open);
  player.press(Action::choice_3);
  player.await_text("He weeps with relief.");
  player.press(Action::confirm);
  player.await_screen("world");

  player.press(Action::show_journal);
  player.pad_press("quest:1");
  CHECK_THAT(player.await("story").text, Contains("Sell the olives."));
  player.pad_press("note:0");
  CHECK(player.reads("Take the olives off his hands."));
  player.pad(Action::back);
  player.pad(Action::back);
  player.await_screen("world");
}

TEST_CASE_METHOD(BeforeTheCarter, "A vote waits for the ally who is there too") {
  Guest& ally = map.add_ally("Bea");
  player.await("force:1");
  player.click(map.spot("b"));
  order(ally, wire::DayOrder::MARCH);
  player.await_text("Most votes win.");
  player.click("choice:3");
  player.await_text("Waiting for Bea to vote.");
  CHECK_FALSE(player.all("choice:0").at(0).open);
  await_prompt(ally);
  wire::Command command;
  wire::Vote& vote = *command.mutable_campaign()->mutable_vote();
  vote.set_event("mule");
  vote.set_choice(3);
  ally.play(command);
  player.await_text("He is still there when you look back.");
}

TEST_CASE("A player can leave a tale to the ally whom it befell") {
  SmallWorld land(world_with_a_tale());
  Guest first(land.loop, {.address = land.address, .name = "Ann"});
  first.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
  ScratchFolder home;
  {
    Player newcomer(land.loop, {.server = land.address, .home = home.path()});
    newcomer.await("lead");
    Guest(land.loop, newcomer.credentials()).ask(join_frame(first.match()));
  }
  Player player(land.loop, {.server = land.address, .watch = first.match(), .home = home.path()});
  player.await("rest");
  player.press(Action::right);
  land.order(first, wire::DayOrder::MARCH);
  player.await("abstain");
  player.press(Action::abstain);
  player.await_text("Waiting for Ann to vote.");
}

}  // namespace
}  // namespace othismos
