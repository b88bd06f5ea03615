// Friends in one another's battles.

#include "client/bots/policy.h"
#include "tests/player/campaigner.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void march_to_the_wall(SmallWorld& land, Guest& guest) {
  land.await_prompt(guest);
  const WorldView world(guest.feed().view);
  for (const wire::DayOrder& order : guest.feed().prompt.value().campaign().orders()) {
    if (order.kind() != wire::DayOrder::MARCH || world.place(order.target()).name() != "b")
      continue;
    wire::Command command;
    *command.mutable_campaign()->mutable_order() = order;
    return guest.play(command);
  }
  FAIL("No route leads to the wall.");
}

void deploy_as_suggested(SmallWorld& land, Guest& guest) {
  land.await_prompt(guest);
  std::mt19937 chance(1);
  guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
}

void end_turn(Guest& guest) {
  wire::Command command;
  command.mutable_skirmish()->mutable_end_turn();
  guest.play(command);
}

void tour_running_to_help(Tour& tour) {
  SmallWorld land(world_with_a_wall());
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  Guest& ally = map.add_ally("Ally");
  player.await("force:1");
  player.click("rest");
  player.await("recall");
  tour.stop(player, "map-order-given");
  march_to_the_wall(land, ally);
  player.await("aid");
  tour.stop(player, "map-within-call");
  player.click("aid");
  player.await_text("Your heroes come on after turn 10.");
  tour.stop(player, "battle-on-the-way");
}

void tour_planning_ahead(Tour& tour) {
  SmallWorld land(world_with_a_wall());
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  Guest& ally = map.add_ally("Ally");
  player.await("force:1");
  player.click(map.spot("b"));
  march_to_the_wall(land, ally);
  player.await("begin");
  for (const Feed& own = map.shadow.feed();;) {
    run_until(land.loop, [&] { return own.prompt || ally.feed().prompt; });
    // Or one of the two may not yet have heard of the step that the other has.
    for (Guest* one : {&map.shadow, &ally}) one->catch_up();
    if (own.ahead) break;
    Guest& mover = own.prompt ? map.shadow : ally;
    if (mover.feed().prompt.value().skirmish().has_deploy()) {
      deploy_as_suggested(land, mover);
    } else {
      end_turn(mover);
    }
  }
  player.await_text("follows your ally");
  tour.stop(player, "battle-planning");
  player.click("defend");
  player.await_text("will defend");
  tour.stop(player, "battle-planned");
}

void tour_helping(Tour& tour) {
  SmallWorld land(world_with_a_wall());
  Player leader(land.loop, tour.launch({.server = land.address, .name = "Ann", .quick = "coop"}));
  Campaigner map(land.loop, leader);
  wire::ClientFrame opening;
  opening.mutable_set_invite_only()->set_match(map.shadow.match());
  map.shadow.ask(opening);
  Player helper(land.loop, tour.launch({.server = land.address, .watch = map.shadow.match()}));
  helper.await("offer-help");
  tour.stop(helper, "map-spectator");
  helper.click("offer-help");
  helper.await_gone("offer-help");
  tour.stop(helper, "map-helper");
  leader.click(map.spot("b"));
  leader.click("begin");
  leader.await("lend");
  tour.stop(leader, "battle-lending");
  leader.click("lend");
  helper.await("end-turn");
  tour.stop(helper, "battle-borrowed");
}

TOUR("fellowship") {
  tour_running_to_help(tour);
  tour_planning_ahead(tour);
  tour_helping(tour);
}

}  // namespace
}  // namespace othismos
