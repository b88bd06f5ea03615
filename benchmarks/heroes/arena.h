// Versus skirmishes between AIs, on every core and with nothing but the rules.
#pragma once

#include <functional>

#include "server/ai/tactics.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

using Heroes = std::vector<Hero>;

struct Contender {
  Heroes heroes;
  Tactics tactics;
};

// `a` has the first side in a match of even number.
struct Bout {
  Contender a;
  Contender b;
  Options options;  // With no map, each match takes one by lot.
};

// How a match came out.
struct Upshot {
  State end;
  Side side_of_a = Side::first;
  std::optional<Side> first_pick;
};

class Arena {
 public:
  Arena(const Content& content, std::uint64_t seed, int percent)
      : content_(content), seed_(seed), percent_(percent), dice_(SecretDice::seeded(seed)) {}

  const Content& content() const { return content_; }
  Dice& dice() { return dice_; }
  // A number of matches or of generations, scaled as the user asked.
  int scaled(int number) const { return std::max(2, percent_of(number, percent_)); }

  // `bout_of` is given the number of a pair of matches. No two calls share any dice.
  std::vector<Upshot> play(int matches, const std::function<Bout(int)>& bout_of);

  // In percent. A draw is half a win.
  double share_of_a(int matches, const std::function<Bout(int)>& bout_of);

  // Parties built with talents by lot, no two with the same heroes.
  std::vector<Heroes> build_field(int parties, int level);

  // Those that the hard AI brings: the content's proven ones, and built ones to make up that many.
  std::vector<Heroes> sound_field(int least);

 private:
  const Content& content_;
  std::uint64_t seed_;
  int percent_;
  SecretDice dice_;
  std::uint64_t played_ = 0;
};

// 1 for a win, and a half for a draw.
double score_of(const Upshot& upshot, Side side);

}  // namespace othismos::skirmish
