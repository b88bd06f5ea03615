// Every line of play in each shipped puzzle. With -s it prints their solutions.
#include <fmt/format.h>

#include "server/rules/phalanx/shove.h"
#include "server/store/phalanx_codec.h"
#include "tests/content/attempts.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

std::vector<wire::Command> solvers_moves(const PuzzleState& state) {
  std::vector<wire::Command> moves;
  bool calls = false;
  for (const wire::Act& deed : open_acts(state)) {
    // It is all one who makes the call.
    if (deed.deed() == wire::Act::CALL && std::exchange(calls, true)) continue;
    moves.push_back(puzzle_command(deed));
  }
  for (const int file : files_to_shove(state)) moves.push_back(shove_at(file));
  return moves;
}

std::string move_in_words(const PuzzleState& state, const wire::PhalanxCommand& move) {
  if (move.has_shove()) return fmt::format("shove {}", move.shove().file());
  return fmt::format("{} {} {}", state.man({move.act().hoplite()}).who->name,
                     wire::Act::Deed_Name(move.act().deed()), move.act().target());
}

// The first solution that begins with that move.
std::optional<std::string> solution_from(const PuzzleState& state, const wire::Command& move) {
  const PuzzleState next = answered(state, move);
  if (is_solved(next)) return move_in_words(state, move.phalanx());
  if (next.over()) return std::nullopt;
  for (const wire::Command& sequel : solvers_moves(next)) {
    if (const auto rest = solution_from(next, sequel))
      return move_in_words(state, move.phalanx()) + ", " + *rest;
  }
  return std::nullopt;
}

TEST_CASE("Each shipped puzzle is solved by few first moves and not by the most telling blows") {
  const Content& content = shipped_edition()->content;
  REQUIRE(content.puzzles.size() >= 10);
  for (const auto& entry : content.puzzles) {
    const PuzzleState start = attempt_at(content, entry.first);
    const std::vector<wire::Command> moves = solvers_moves(start);
    Lines solutions;
    for (const wire::Command& move : moves) {
      if (const auto solution = solution_from(start, move)) solutions.push_back(*solution);
    }
    INFO(fmt::format("{}: {} of {} first moves\n{}", entry.first, solutions.size(), moves.size(),
                     fmt::join(solutions, "\n")));
    CHECK_FALSE(solutions.empty());
    CHECK(solutions.size() <= 2);
    CHECK(3 * solutions.size() <= moves.size());

    PuzzleState greedy = start;
    while (!greedy.over()) greedy = answered(greedy, puzzle_command(greedy_act(greedy)));
    CHECK_FALSE(is_solved(greedy));
  }
}

TEST_CASE("Each shipped puzzle comes back from the journal as it was") {
  const Content& content = shipped_edition()->content;
  for (const auto& entry : content.puzzles) {
    PuzzleState state = attempt_at(content, entry.first);
    PuzzleState folded;
    fold_into(folded, content, nullptr, state);
    REQUIRE(folded == state);
    while (!state.over()) {
      const PuzzleState before = state;
      play_in_puzzle(state, puzzle_command(greedy_act(state)));
      fold_into(folded, content, &before, state);
      REQUIRE(folded == state);
    }
  }
}

}  // namespace
}  // namespace othismos
