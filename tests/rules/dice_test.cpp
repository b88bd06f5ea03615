#include "server/rules/dice.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("Dice taken up again at their count go on as they would have") {
  const SecretDice::Key key{7};
  SecretDice first(key);
  for (int roll = 0; roll < 37; ++roll) first.die(20);
  SecretDice second(key, first.drawn());
  for (int roll = 0; roll < 100; ++roll) CHECK(first.die(100) == second.die(100));
}

TEST_CASE("Each face of a die comes up about as often") {
  SecretDice dice = SecretDice::seeded(1);
  std::array<int, 20> faces{};
  for (int roll = 0; roll < 200'000; ++roll) ++faces.at(dice.die(20) - 1);
  // Four standard deviations of 97.
  for (const int times : faces) CHECK(std::abs(times - 10'000) < 390);
}

TEST_CASE("Dice expressions are read, and bad ones are not") {
  CHECK(parse_throw("2d4+1") == Throw{2, 4, 1});
  CHECK(parse_throw("d8-1") == Throw{1, 8, -1});
  for (const char* bad : {"", "d", "2d", "d0", "2d6+", "2x6", "d6+1+1", "99999999999d6"}) {
    CHECK_FALSE(parse_throw(bad));
  }
}

}  // namespace
}  // namespace othismos
