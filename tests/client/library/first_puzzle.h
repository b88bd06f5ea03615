// The first of the shipped puzzles, played by clicks.
#pragma once

#include "tests/player/player.h"

namespace othismos {

inline void open_puzzle_list(Player& player) {
  player.click("lessons");
  player.click("show-puzzles");
  player.await("puzzle:0");
}

// Damon, the spear behind the first file, strikes the man of that number.
inline void spear_in_first_puzzle(Player& player, int target) {
  player.await("hold-all");
  player.click("man:1");
  player.click("tag:strike:" + std::to_string(target));
}

inline void solve_first_puzzle(Player& player) {
  spear_in_first_puzzle(player, 4);
  player.await("hold-all");
  player.click("man:0");
  player.click("tag:strike:4");
  player.await("try-again");
}

}  // namespace othismos
