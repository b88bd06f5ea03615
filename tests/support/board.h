// Rules are tested as scenarios: a small map, scripted dice, and the transcript that must follow.
#pragma once

#include "server/content/load.h"
#include "server/content/scenario.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {

using Lines = std::vector<std::string>;

// The shipped content, with fixtures.toml.
const Content& test_content();

// Five tiles by three.
inline const std::string open_field = "row . . . . .\nrow . . . . .\nrow . . . . .\n";

class WrittenBoard : public Scenario {
 public:
  explicit WrittenBoard(const std::string& text);

  // Reads the lines, which must use up their dice, and tells what followed. Turns, facings and
  // moves are left out.
  Lines play(const std::string& text);

  // Why the command is refused. It must change nothing.
  Refusal::Code refusal(const std::string& command);

  // Ends that many turns, and names whose they were.
  Lines turns(int how_many);

  wire::TurnPrompt prompt();

  // What it costs the active unit to move there, if it can.
  std::optional<int> cost_to(Tile tile);

 private:
  std::string tell(const skirmish::Cue& cue) const;
};

}  // namespace othismos
