#include "server/ai/phalanx/choose.h"
#include "server/tools/simulate.h"
#include "tests/support/lines.h"

namespace othismos {
namespace {

// With only that man ready, or with all.
wire::PhalanxCommand hard_move(TwoLines lines, char ready = 0) {
  for (phalanx::Man& man : lines.state.men) man.acted = ready != 0 && man.id.value != id_of(ready);
  SecretDice whim = SecretDice::seeded(1);
  return choose(lines.state, {0}, {wire::HARD_AI}, whim).phalanx();
}

TEST_CASE("The AI takes a wounded man out of the centre") {
  TwoLines lines("ABC DEF", "abcd efgh");
  lines.man('B').health = 2;
  const wire::Act chosen = hard_move(lines, 'C').act();
  CHECK(chosen.deed() == wire::Act::SWAP);
  CHECK(chosen.target() == id_of('B'));
}

TEST_CASE("The AI flanks the man whom it can finish") {
  TwoLines lines("A B . . . . . .", ". abcd . . . . . .");
  lines.man('c').health = 3;
  CHECK(hard_move(lines, 'A').act().target() == id_of('c'));
}

TEST_CASE("The AI shoves when the odds are good, and not when they are even") {
  TwoLines lines("ABCD EFGH", "abcd efgh");
  CHECK_FALSE(hard_move(lines).has_shove());
  for (const char man : std::string("efgh")) lines.man(man).spirit = -3;
  CHECK(hard_move(lines).shove().file() == 1);
}

TEST_CASE("In a phalanx, skill and a good deployment tell") {
  const auto wins = [](const char* a, const char* b) {
    wire::MatchOptions options;
    options.mutable_phalanx()->set_ground("plain");
    return simulate(shipped_edition(), {options, 100, 1, parse_tactics(a), parse_tactics(b)})
        .wins_a;
  };
  CHECK(wins("hard", "random") >= 95);
  CHECK(wins("hard", "hard,shuffled") >= 60);
  CHECK(wins("hard", "normal") >= 55);
  CHECK(wins("normal", "easy") >= 55);
}

}  // namespace
}  // namespace othismos
