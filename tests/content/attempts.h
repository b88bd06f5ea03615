// A puzzle, played against its own enemy.
#pragma once

#include "server/ai/phalanx/greedy.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/puzzle.h"
#include "tests/harness/files.h"
#include "tests/support/lines.h"

namespace othismos {

using PuzzleState = phalanx::State;

inline wire::Command puzzle_command(const wire::Act& deed) {
  wire::Command command;
  *command.mutable_phalanx()->mutable_act() = deed;
  return command;
}

inline PuzzleState attempt_at(const Content& content, const std::string& puzzle) {
  wire::PhalanxOptions options;
  options.set_puzzle(puzzle);
  ScriptedDice no_dice;
  return phalanx::muster(content, options, {{{{Seat{0}}, {Seat{1}}}}}, no_dice);
}

inline void play_in_puzzle(PuzzleState& state, const wire::Command& command) {
  ScriptedDice no_dice;
  Cues cues;
  phalanx::apply({state, no_dice, cues}, Seat{number(state.mover)}, command);
}

// After the solver's command, and the enemy's answer to it.
inline PuzzleState answered(PuzzleState state, const wire::Command& command) {
  play_in_puzzle(state, command);
  while (!state.over() && state.mover == Side::second)
    play_in_puzzle(state, puzzle_command(greedy_act(state)));
  return state;
}

inline bool is_solved(const PuzzleState& state) {
  return state.result && state.result->winner == Side::first;
}

}  // namespace othismos
