// The AI's estimate of who is ahead.

#include "client/link/plans.h"
#include "server/ai/cards/choose.h"
#include "server/ai/skirmish/judgement.h"
#include "server/match/match.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

struct Estimated {
  std::vector<double> chances;
  double result = 0;
};

Estimated played(const std::string& mode, int seed) {
  stored::Match record;
  record.set_id(std::to_string(seed));
  *record.mutable_options() = options_for(mode);
  for (const int side : {0, 1}) record.add_seats()->set_side(side);
  Match match(shipped_edition(), record, std::string(32, static_cast<char>(seed)), Parties(2));
  Estimated estimated;
  for (int turn = -1; !match.activity().over();) {
    const Seat seat{match.activity().awaits({0}) ? 0 : 1};
    match.play(seat, match.thinker(seat, {})());
    if (match.activity().over() ||
        std::exchange(turn, match.activity().score().turn()) == match.activity().score().turn())
      continue;
    if (const auto chance = match.activity().chance()) estimated.chances.push_back(*chance);
  }
  const Audience winner = match.activity().standing().winner;
  estimated.result = !winner ? 0.5 : winner == Side::first ? 1 : 0;
  return estimated;
}

TEST_CASE("In a match's second half, the estimate errs less than a guess of evens") {
  const std::string mode = GENERATE("cards", "skirmish", "phalanx");
  CAPTURE(mode);
  double error = 0;
  double evens = 0;
  for (int seed = 1; seed <= 16; ++seed) {
    const auto [chances, result] = played(mode, seed);
    for (const double chance : std::span(chances).subspan(chances.size() / 2)) {
      error += (chance - result) * (chance - result);
      evens += (0.5 - result) * (0.5 - result);
    }
  }
  CHECK(error < evens);
}

TEST_CASE("A skirmish's estimate tells neither side anything that it could not work out") {
  self_play(GENERATE(range(1, 7)), [](const Step& step) {
    for (const Side side : both_sides)
      REQUIRE(skirmish::estimate(known_to(step.after, side)) == skirmish::estimate(step.after));
  });
}

TEST_CASE("The estimate at cards looks at neither hand") {
  const Content& content = shipped_edition()->content;
  SecretDice dice = SecretDice::seeded(1, 1);
  cards::State state =
      cards::begin(content, {}, {{Seat{0}, Seat{1}}},
                   {{cards::deal(content, dice), cards::deal(content, dice)}}, dice);
  for (Cues cues; !state.over();) {
    CHECK(cards::estimate(known_to(known_to(state, Side::first), Side::second)) ==
          cards::estimate(state));
    apply(cards::Play{state, dice, cues}, state.seats[state.turn], house_move(state, dice));
  }
}

}  // namespace
}  // namespace othismos
