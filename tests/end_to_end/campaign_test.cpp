// Campaigns on the real server, and in the real window.
#include "client/bots/policy.h"
#include "client/link/lens.h"
#include "client/link/world_view.h"
#include "tests/support/guest.h"
#include "tests/support/land.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

// A fury with one asp waits two routes from home.
struct SmallWorld {
  ScratchFolder content;
  ScratchFolder data;
  std::optional<ServerProcess> server;
  Address address;
  EventLoop loop;

  SmallWorld() {
    copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
    for (const char* part : {"worlds", "stories", "lessons.toml"})
      std::filesystem::remove_all(content.path() / part);
    content.write("test.toml",
                  world_text("a-b b-c", "{ pursuer = 'fury', at = ['c'] }", hamlet_at_home));
    content.write("maps/hamlet.tmx", hamlet_map());
    start();
  }

  void start() {
    server.emplace(Words{"--load-test", "--data", data.path(), "--content", content.path()},
                   address.host.empty() ? 0 : address.port);
    address = server.value().address;
  }

  void await_prompt(const Guest& guest) {
    run_until(loop, [&] { return guest.link.online() && guest.feed().prompt; });
  }

  void order(Guest& guest, wire::DayOrder::Kind kind) {
    await_prompt(guest);
    wire::Command command;
    *command.mutable_campaign()->mutable_order() = *std::ranges::find(
        guest.feed().prompt.value().campaign().orders(), kind, &wire::DayOrder::kind);
    guest.play(command);
  }

  // As a bot would, until the map is back.
  void fight(Guest& guest) {
    std::mt19937 chance(1);
    for (await_prompt(guest); own_battle(guest.feed()) != 0; await_prompt(guest)) {
      guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
    }
  }
};

int day_of(const Guest& guest) { return WorldView(guest.feed().view).almanac.day(); }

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
