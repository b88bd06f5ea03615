// A flight costs its neighbours 2 morale, a broken file those beside it 1, and a leader's loss 3.
#include "server/rules/phalanx/panic.h"

#include "tests/support/lines.h"

namespace othismos {
namespace {

using wire::Act;

// a is about to fall, and b behind him will then run.
TwoLines brittle_line() {
  TwoLines lines("AB CD EF GH", "abi cd ef gh", Drill::all);
  lines.man('a').health = 1;
  lines.man('b').spirit = -4;
  lines.man('c').spirit = lines.man('e').spirit = -3;
  return lines;
}

TEST_CASE("Panic runs along a line until it meets a man who can bear it") {
  TwoLines lines = brittle_line();
  CHECK(wavering(lines.state, lines.man('c'), -3));
  CHECK_FALSE(wavering(lines.state, lines.man('c'), -1));
  CHECK(lines.play(act('A', Act::SWORD, 'a'), {20, 1, 1}) ==
        Lines{"a takes 3",   "a falls",
              "b -1",        "i -1",
              "b flees",     "i -1",
              "FLIGHT",      "c -2",
              "i -2",        "c flees in panic",
              "d -1",        "FLIGHT",
              "i -1",        "e -2",
              "d -2",        "i flees in panic",
              "FLIGHT",      "d -2",
              "BROKEN_FILE", "d flees in panic",
              "FLIGHT",      "BROKEN_FILE",
              "f -1",        "e flees in panic",
              "f -1",        "FLIGHT",
              "g -2",        "f -2",
              "f stands"});
}

TEST_CASE("A man wavers by all that a neighbour's flight would cost him") {
  // He runs at -5. A flight costs 2, and 1 more in his own file or if it empties the next.
  const auto wavers_at = [](const char* line, int morale) {
    TwoLines lines("AB CD", line, Drill::all);
    return wavering(lines.state, lines.man('a'), morale);
  };
  CHECK(wavers_at("ab cd", -2));
  CHECK(wavers_at("a c", -2));
  CHECK_FALSE(wavers_at("a cd", -2));
  CHECK(wavers_at("a cd", -3));
}

TEST_CASE("Panic stops at a leader, and at the men next to him") {
  TwoLines lines = brittle_line();
  lines.state.walls[Side::second].leader = phalanx::ManId{id_of('d')};
  CHECK_FALSE(wavering(lines.state, lines.man('c'), -3));
  CHECK(lines.play(act('A', Act::SWORD, 'a'), {20, 1, 1}) ==
        Lines{"a takes 3", "a falls", "b -1", "i -1", "b flees", "i -1", "FLIGHT", "i stands"});
}

TEST_CASE("A leader's fall shakes every man, and the best man leads after the next pause") {
  TwoLines lines("AB CD", "ab cd", Drill::all);
  lines.state.walls[Side::second].leader = phalanx::ManId{id_of('a')};
  lines.man('a').health = 1;
  lines.change('d', [](auto& who) { who.training = 1; });
  lines.state.fatigue = 61;
  CHECK(lines.play(act('A', Act::SWORD, 'a'), {20, 1, 1}) == Lines{"a takes 3", "a falls", "b -1",
                                                                   "LEADER_LOST", "b -3", "c -3",
                                                                   "d -3", "b stands", "REPRIEVE"});
  CHECK(lines.state.walls[Side::second].leader == phalanx::ManId{id_of('d')});
}

TEST_CASE("A file that is wiped out shakes those beside it, and leaves no pressure") {
  TwoLines lines("AB CD EF GH", "ab c ef gh", Drill::all);
  lines.man('c').health = 1;
  CHECK(lines.play(act('C', Act::SWORD, 'c'), {20, 1}) ==
        Lines{"c takes 3", "c falls", "BROKEN_FILE", "a -1", "b -1", "e -1", "f -1"});
  CHECK(lines.state.lanes[1].pressure == 0);
}

}  // namespace
}  // namespace othismos
