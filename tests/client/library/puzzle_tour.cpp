#include "tests/client/library/first_puzzle.h"
#include "tests/harness/files.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("puzzles") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path(), "--load-test"});
  EventLoop loop;
  Player player(loop, tour.launch({.server = server.address}));
  open_puzzle_list(player);
  player.click("puzzle:0");
  player.await("hold-all");
  tour.stop(player, "puzzle");
  player.click("hint");
  tour.stop(player, "puzzle-hint");
  solve_first_puzzle(player);
  tour.stop(player, "puzzle-solved");
  player.click("all-puzzles");
  player.await_text("· Solved");
  tour.stop(player, "puzzles");
  player.click("puzzle:9");
  player.await("hold-all");
  tour.stop(player, "puzzle-last");
}

}  // namespace
}  // namespace othismos
