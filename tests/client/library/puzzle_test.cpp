#include "tests/client/library/first_puzzle.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct AtThePuzzles {
  AtThePuzzles() {
    open_puzzle_list(player);
    player.click("puzzle:0");
    player.await("start-over");
  }

  std::vector<wire::Table> own_tables(bool finished) {
    Guest shadow(loop, player.credentials());
    shadow.ask(listing_frame(finished));
    shadow.catch_up();
    std::vector<wire::Table> tables;
    for (const wire::ServerFrame& frame : shadow.heard) {
      if (frame.has_listing() && frame.listing().finished() == finished)
        tables.assign(frame.listing().tables().begin(), frame.listing().tables().end());
    }
    return tables;
  }

  ScratchFolder data;  // A server in memory keeps no finished matches.
  ServerProcess server{{"--data", data.path(), "--load-test"}};
  EventLoop loop;
  Player player{loop, {.server = server.address}};
};

TEST_CASE_METHOD(AtThePuzzles, "The first puzzle is solved by clicks and then marked") {
  solve_first_puzzle(player);
  CHECK(player.reads("The marked men are gone"));
  CHECK_THAT(player.await("way-on").text, Contains("Next puzzle"));
  player.click("all-puzzles");
  player.await_that("it is marked",
                    [&] { return player.await("puzzle:0").text.starts_with("Again"); });
  CHECK_THAT(player.await("puzzle:1").text, Contains("Begin"));
}

TEST_CASE_METHOD(AtThePuzzles, "A puzzle's result leads to the next or to another try") {
  const bool onward = GENERATE(false, true);
  solve_first_puzzle(player);
  player.click(onward ? "way-on" : "try-again");
  player.await("start-over");
  const std::vector<wire::Table> open = own_tables(false);
  REQUIRE(open.size() == 1);
  CHECK((open[0].title() != own_tables(true).at(0).title()) == onward);
}

TEST_CASE_METHOD(AtThePuzzles, "Starting a puzzle over leaves only the new attempt unfinished") {
  for (int times = 0; times < 2; ++times) {
    spear_in_first_puzzle(player, 4);
    player.await_text("1 turn left");
    player.press(Action::start_over);
    player.await_text("2 turns left");
  }
  const std::vector<wire::Table> open = own_tables(false);
  REQUIRE(open.size() == 1);
  CHECK(open[0].terms().invite_only());
  CHECK(own_tables(true).size() == 2);
  solve_first_puzzle(player);
}

}  // namespace
}  // namespace othismos
