// Phalanx rules are tested on two lines of lettered men, with scripted dice.
#pragma once

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/phalanx.h"
#include "tests/support/board.h"

namespace othismos {

// Whether a content has shields, pressure, panic, steadying and the call.
enum class Drill { none, all };

// The shipped content, with the phalanx's numbers held still, so that tuning them breaks no test.
const Content& phalanx_content(Drill drill = Drill::none);

wire::Command act(char man, wire::Act::Deed deed, int target = 0);
wire::Command shove_at(int file);

class TwoLines {
 public:
  // A word for each file, from its front man back, and "." for an empty one. The first side's men
  // are capitals. Each has Arete 12; all are ready, the front men are steeled, and it is the first
  // side's turn.
  TwoLines(const std::string& first, const std::string& second, Drill drill = Drill::none);

  // Gives the command for the seat that is awaited, which must use up the rolls.
  Lines play(const wire::Command& command, std::deque<int> rolls = {});
  Verdict check(const wire::Command& command) const;
  Refusal::Code refusal(const wire::Command& command) const;

  // The roll that the strike needs.
  int needed(char man, wire::Act::Deed deed, char target) const;

  // Whom he may do that to, in the order of the alphabet.
  std::string targets(char man, wire::Act::Deed deed) const;
  std::string files(Side side) const;

  phalanx::Man& man(char letter);
  int morale(char letter) { return arete_of(state, man(letter)).morale; }
  void change(char letter, const std::function<void(phalanx::Character&)>& change);
  void bind(char senior, char junior, const std::string& bond);

  // Adds a man who is in no file to the queue or the reserve.
  void bench(char letter, phalanx::Men phalanx::Order::* list);

  // An Array command: the side's order as it stands, with a change.
  wire::Command array(Side side, const std::function<void(phalanx::Plan&)>& change = {}) const;

  phalanx::State state;

 private:
  Seat awaited() const;
  static std::string tell(const phalanx::Cue& cue);
};

// A letter's id. It is the same in every test.
constexpr int id_of(char letter) { return letter >= 'a' ? 26 + letter - 'a' : letter - 'A'; }

}  // namespace othismos
