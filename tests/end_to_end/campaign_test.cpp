// Campaigns on the real server.
#include "tests/support/small_world.h"

namespace othismos {
namespace {

TEST_CASE_METHOD(SmallWorld, "What a battle brings is applied once, across a crash") {
  Guest player(loop, {.address = address, .name = "Player"});
  player.ask(plan_match(options_for("coop"), {{{wire::PERSON}, {}}}, true));
  // Of them all, since one who falls gains none.
  const auto experience = [&] {
    const WorldView world(player.feed().view);
    int total = 0;
    for (const auto& one : world.camps.at(0).heroes()) total += one.hero().experience();
    return total;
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

}  // namespace
}  // namespace othismos
