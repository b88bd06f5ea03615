// A client that starts afresh is told how its match came to where it stands.
#include "tests/client/match/seated.h"
#include "tests/support/small_world.h"

namespace othismos {
namespace {

TEST_CASE("The chronicle reads the same after the client is started again") {
  const auto [mode, screen] = GENERATE(table<std::string, std::string>(
      {{"skirmish", "battle"}, {"phalanx", "phalanx"}, {"cards", "cards"}}));
  CAPTURE(mode);
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path()});
  EventLoop loop;
  Seated seated(loop, server.address);
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  Guest& shadow = seated.shadow();
  seated.begin(plan_duel(mode), &other);
  Player& player = seated.reopen(screen);

  // The player moves last, and so misses nothing.
  std::mt19937 chance(1);
  for (int step = 0; step < (mode == "cards" ? 4 : 12) || shadow.feed().last_command == 0;) {
    run_until(loop, [&] { return shadow.feed().prompt || other.feed().prompt; });
    Guest& mover = shadow.feed().prompt ? shadow : other;
    mover.play(choose_answer(mover.feed().view, mover.feed().prompt.value(), chance));
    run_until(loop, [&] { return shadow.feed().view.sequence() == other.feed().view.sequence(); });
    if (&mover == &shadow) step += 2;
  }
  wire::ClientFrame end;
  end.mutable_say()->set_match(other.match());
  end.mutable_say()->set_text("So far");
  other.ask(end);
  player.await_text("So far");
  player.pass(30);
  std::string before = chronicle_of(player);
  const std::string said = "Xerxes: So far";
  before.erase(before.find(said), said.size());
  std::erase(before, '\n');
  REQUIRE_FALSE(before.empty());

  Player& again = seated.reopen(screen);
  again.await_text("So far");
  std::string after = chronicle_of(again);
  after.erase(after.find(said), said.size());
  std::erase(after, '\n');
  CHECK_THAT(after, EndsWith(before));
  CHECK_FALSE(again.reads("what you missed"));
  CHECK(std::ranges::count(again.noises(), "clack") == 0);
}

TEST_CASE_METHOD(SmallWorld, "A campaign's map and its battle have their chronicles on reopening") {
  Seated seated(loop, address);
  Guest& shadow = seated.shadow();
  seated.begin(plan_solo_match(options_for("coop"), {}));
  order(shadow, wire::DayOrder::MARCH);
  await_prompt(shadow);
  REQUIRE(own_battle(shadow.feed()) != 0);
  // It only deploys: heroes with talents can end so small a battle in a few blows.
  play_as_bot(loop, shadow, 1);
  REQUIRE(own_battle(shadow.feed()) != 0);

  Player& player = seated.reopen("battle");
  CHECK_FALSE(chronicle_of(player).empty());
  player.press(Action::show_map);
  player.await_screen("world");
  CHECK_FALSE(chronicle_of(player).empty());
}

}  // namespace
}  // namespace othismos
