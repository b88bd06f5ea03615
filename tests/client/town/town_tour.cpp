#include "tests/client/town/traveller.h"

namespace othismos {
namespace {

TOUR("town") {
  const ScratchFolder data;
  const ServerProcess server({"--load-test", "--data", data.path()});
  EventLoop loop;
  Traveller traveller(loop, server.address, tour.launch());
  Player& player = traveller.player;
  traveller.enter_town();
  tour.stop(player, "town-gate");
  player.point(traveller.spot("The potter"));
  tour.stop(player, "town");
  traveller.go_up_to("A boy at the gate");
  player.await_that("the boy", [&] { return !traveller.world().counters.empty(); });
  tour.stop(player, "town-talk");
  traveller.visit("The smithy");
  tour.stop(player, "town-shop");
  player.press(Action::next);
  player.click("buy:mace");
  player.await("receipt");
  tour.stop(player, "town-shop-receipt");
  player.press(Action::sell);
  tour.stop(player, "town-shop-selling");
  player.press(Action::previous);
  tour.stop(player, "town-shop-empty-bag");
  traveller.leave_counter();
  traveller.visit("Temple of Athena");
  tour.stop(player, "town-priest-idle");
  traveller.leave_counter();
  traveller.visit("The muster hall");
  tour.stop(player, "town-barracks-no-levy");
  player.click("enlist");
  player.await("soldier");
  tour.stop(player, "town-barracks");
  traveller.leave_counter();
  traveller.visit("The Owl and Jug");
  tour.stop(player, "town-tavern");
  traveller.leave_counter();
  traveller.go_up_to("A cracked jar");
  traveller.until([&] { return traveller.fixture("A cracked jar").emptied(); });
  tour.stop(player, "town-searched");
  traveller.go_up_to("The archon's hall");
  traveller.until([&] {
    const wire::Stay stay = traveller.world().stays.at(0);
    return std::ranges::count(stay.fixtures(), "The clerk", &wire::Fixture::name) > 0;
  });
  player.await(traveller.spot("The clerk"));
  tour.stop(player, "town-indoors");
}

TOUR("hamlet") {
  SmallWorld world(eventful_hamlet());
  Traveller traveller(world.loop, world.address, tour.launch());
  Player& player = traveller.player;
  traveller.enter_town();
  traveller.muster();
  Guest ally(world.loop, {.address = world.address, .name = std::string(24, 'M')});
  ally.ask(join_frame(traveller.shadow.match()));
  player.await("company:1");
  traveller.visit("P");
  tour.stop(player, "town-priest");
  traveller.leave_counter();
  traveller.visit("T");
  tour.stop(player, "town-tavern-hiring");
  traveller.leave_counter();
  player.pad(Action::previous);
  tour.stop(player, "town-with-ally");
  traveller.go_up_to("F");
  player.await("agree");
  tour.stop(player, "town-foe");
}

}  // namespace
}  // namespace othismos
