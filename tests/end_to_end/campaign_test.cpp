// Campaigns on the real server, and in the real window.
#include "tests/support/guest.h"
#include "tests/support/small_world.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

TEST_CASE_METHOD(SmallWorld, "What a battle brings is applied once, across a crash") {
  Guest player(loop, {.address = address, .name = "Player"});
  player.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
  const auto experience = [&] {
    return WorldView(player.feed().view).camps.at(0).heroes(0).hero().experience();
  };
  const auto crash = [&] {
    const int reconnects = player.link.counts().reconnects;
    server.value().stop(SIGKILL);
    start();
    run_until(loop, [&] {
      return player.link.counts().reconnects > reconnects && !player.feed().resend;
    });
  };
  const int before = experience();
  order(player, wire::DayOrder::MARCH);
  await_prompt(player);
  REQUIRE(own_battle(player.feed()) != 0);
  crash();
  fight(player);
  const int gained = experience() - before;
  CHECK(gained > 0);
  crash();
  order(player, wire::DayOrder::REST);
  CHECK(experience() - before == gained);
  CHECK(player.link.counts().view_mismatches == 0);
}

TEST_CASE_METHOD(SmallWorld, "A friend joins under way, and one who leaves holds up no day") {
  Guest player(loop, {.address = address, .name = "Player"});
  Guest mate(loop, {.address = address, .name = "Friend"});
  player.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
  const std::string match = player.match();
  CHECK_FALSE(mate.ask(join_frame(match)).refusal);
  CHECK(WorldView(mate.feed().view).company_of(mate.feed().table.your_seat()));

  order(player, wire::DayOrder::WANDER);
  CHECK(day_of(player) == 1);
  mate.link.leave(match);
  run_until(loop, [&] { return day_of(player) == 2; });
  CHECK(player.feed().table.seats(2).stood_in_for());
  mate.ask(join_frame(match));
  CHECK_FALSE(mate.feed().table.seats(2).stood_in_for());
}

TEST_CASE_METHOD(SmallWorld,
                 "The window buys in a town, and the purchase is made once however it is resent") {
  Window window(loop, address, {"--quick", "coop"});
  window.await_title("Map");
  Guest shadow(loop, window.credentials());
  shadow.return_to_match();
  const auto world = [&] { return WorldView(shadow.feed().view); };
  const std::string rich = world().camps.at(0).worth();
  window.press("F6");
  window.await_title("Town");
  // The shop is north of the gate, and its first ware is a charm.
  window.insist([&] { window.press("Up"); }, [&] { return !world().counters.empty(); });
  wire::Command again;
  *again.mutable_campaign()->mutable_town()->mutable_trade() =
      world().counters.at(0).deals(0).trade();
  window.shoot("shop");
  window.click({830, 258});
  run_until(loop, [&] { return world().camps.at(0).worth() != rich; });

  const MatchView bought = shadow.feed().view;
  server.value().stop(SIGKILL);
  start();
  run_until(loop, [&] { return shadow.link.counts().reconnects > 0 && !shadow.feed().resend; });
  again.set_id(shadow.feed().last_command);
  again.set_sequence(bought.sequence() - 1);
  CHECK_FALSE(shadow.refusal_of(again));
  CHECK(shadow.feed().view == bought);
}

}  // namespace
}  // namespace othismos
