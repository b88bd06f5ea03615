// Nobody waits for an animation to give an order.

#include "client/link/moves.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct TrailingDuel : SkirmishDuel {
  TrailingDuel() : SkirmishDuel({.settings = R"({"pace": 50})"}) {
    begin(skirmish_on("open-plain"));
    await_turn();
  }

  bool trails() { return player.reads("skips ahead"); }

  static void end_turn_of(Guest& guest) {
    wire::Command pass;
    pass.mutable_skirmish()->mutable_end_turn()->set_facing(wire::NORTH);
    guest.play(pass);
  }

  // The rival's unit walks to the far end of its own back line.
  void walk_rival() {
    const wire::TurnPrompt turn = rival.feed().prompt.value().skirmish().turn();
    const SkirmishView shown(rival.feed().view);
    const int here = shown.units.at(turn.unit()).cell();
    wire::Command move;
    move.mutable_skirmish()->mutable_move()->set_cell(
        std::ranges::max(turn.moves(), {}, [&](int to) {
          return std::abs(shown.row(to) - shown.row(here)) -
                 std::abs(shown.column(to) - shown.column(here));
        }));
    rival.play(move);
    end_turn_of(rival);
  }

  // Returns once the player has a turn, has got `ready`, and is still shown the rival's walk.
  wire::TurnPrompt await_early_turn(const std::function<void(const wire::TurnPrompt&)>& ready) {
    for (int turns = 0; turns < 200; ++turns) {
      run_until(loop, [&] { return shadow.feed().prompt || rival.feed().prompt; });
      if (rival.feed().prompt) {
        walk_rival();
        continue;
      }
      wire::TurnPrompt turn = shadow.feed().prompt.value().skirmish().turn();
      player.await("end-turn");
      ready(turn);
      // A move into peril would not be obeyed until its warning had been shown.
      const bool safe = turn.moves().empty() || move_to(turn, turn.moves(0)).value().perils() == 0;
      if (trails() && cues(wire::SkirmishCue::kMoved) > 0 && safe) return turn;
      end_turn_of(shadow);
      player.await_that("the turn to pass", [&] { return !trails(); });
    }
    throw std::runtime_error("The scene never trailed.");
  }
};

TEST_CASE_METHOD(TrailingDuel, "An order's key or button is obeyed while the scene trails") {
  const bool by_key = GENERATE(true, false);
  await_early_turn([&](const wire::TurnPrompt&) { player.point("defend"); });
  order([&] { by_key ? player.press(Action::defend) : player.click(); });
  CHECK(cues(wire::SkirmishCue::kDefended) == 1);
}

TEST_CASE_METHOD(TrailingDuel, "A click on the board is obeyed while the scene trails") {
  int cell = 0;
  const wire::TurnPrompt turn = await_early_turn([&](const wire::TurnPrompt& one) {
    cell = one.moves(0);
    player.point(spot_name("cell", cell));
  });
  order([&] { player.click(); });
  CHECK(view().units.at(turn.unit()).cell() == cell);
}

TEST_CASE_METHOD(TrailingDuel,
                 "The keys catch the scene up and start from the unit whose turn it is") {
  const wire::TurnPrompt turn =
      await_early_turn([&](const wire::TurnPrompt&) { player.point("title"); });
  const int here = view().units.at(turn.unit()).cell();
  const std::uint64_t commands = shadow.feed().last_command;
  SECTION("confirm alone orders nothing") {
    player.press(Action::confirm);
    CHECK_FALSE(trails());
    CHECK(player.find("cursor").box == player.find(spot_name("cell", here)).box);
    shadow.catch_up();
    CHECK(shadow.feed().last_command == commands);
  }
  SECTION("an arrow is not lost") {
    // The player's side may stand on the map's eastern edge.
    player.press(Action::left);
    CHECK_FALSE(trails());
    CHECK(player.find("cursor").box == player.find(spot_name("cell", here - 1)).box);
  }
}

}  // namespace
}  // namespace othismos
