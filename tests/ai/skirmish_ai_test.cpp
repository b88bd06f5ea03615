#include "server/ai/skirmish/choose.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/tools/simulate.h"
#include "tests/support/board.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

skirmish::Command chosen_by_hard(const std::string& position) {
  WrittenBoard board(position);
  board.begin();
  SecretDice whim = SecretDice::seeded(1);
  return skirmish::choose(known_to(board.state(), Side::first), {0}, {wire::HARD_AI}, whim)
      .skirmish();
}

TEST_CASE("The AI closes") {
  const auto command = chosen_by_hard(R"(
    row . . . . . . . . . . . . . . . . . .
    unit Aias 1 0,0 east fighter melee=long-sword
    unit Dummy 2 17,0 west dummy)");
  CHECK(command.move().cell() == 6);
}

TEST_CASE("The AI goes round to the rear") {
  const auto command = chosen_by_hard(open_field + R"(
    unit Sinon 1 4,0 west thief melee=dagger
    unit Hektor 2 2,1 west fighter dex=17 armour=chain shield=large-shield
    first Sinon)");
  CHECK(command.attack().from() == 1 * 5 + 3);
}

TEST_CASE("The AI strikes the foe that it can finish") {
  const auto command = chosen_by_hard(open_field + R"(
    unit Aias 1 2,1 east fighter melee=long-sword
    unit Fresh 2 3,1 west fighter
    unit Spent 2 2,0 south fighter health=2
    first Aias)");
  CHECK(command.attack().target() == 2);
}

TEST_CASE("Self-play uses every kind of command") {
  std::set<int> kinds;
  for (int seed = 0; seed < 36; ++seed) {
    self_play(seed, [&](const Step& step) { kinds.insert(step.command.skirmish().kind_case()); });
  }
  CHECK(count(kinds) == skirmish::Command::descriptor()->field_count());
}

Tally trial(wire::Player a, wire::Player b, int matches, std::uint64_t seed) {
  wire::MatchOptions options;
  options.mutable_skirmish();
  return simulate(shipped_edition(), {options, matches, seed, {a}, {b}});
}

TEST_CASE("The signature follows from the seed") {
  const auto signature = [](int seed) {
    return trial(wire::HARD_AI, wire::EASY_AI, 4, seed).signature;
  };
  CHECK(signature(1) == signature(1));
  CHECK(signature(1) != signature(2));
}

TEST_CASE("Each level of AI beats the one below") {
  CHECK(trial(wire::HARD_AI, wire::RANDOM_AI, 100, 1).wins_a >= 95);
  CHECK(trial(wire::HARD_AI, wire::NORMAL_AI, 300, 1).wins_a >= 180);
  CHECK(trial(wire::NORMAL_AI, wire::EASY_AI, 100, 1).wins_a >= 60);
}

}  // namespace
}  // namespace othismos
