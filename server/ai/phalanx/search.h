// Looks ahead by the real rules, over the few ways in which the dice can fall that matter.
#pragma once

#include "server/ai/phalanx/shortlist.h"

namespace othismos::phalanx {

class Search {
 public:
  // It refers to the state, and judges for the side whose turn it is.
  explicit Search(const State& state);

  std::vector<Move> shortlist(const std::vector<wire::Act>& acts,
                              const std::vector<int>& shoves) const;

  // What the position after the move may be expected to be worth: as it stands, or after the best
  // of so many more turns.
  // Once it is sure to be under `to_beat`, it gives some figure that is.
  int worth_of(const Move& move, int further, int to_beat = hopeless);

  static constexpr int hopeless = -1'000'000;

 private:
  int worth_of(const State& state, const Move& move, int further, int to_beat);
  int worth_of(const State& state, int further, int to_beat);

  const State& root_;
  Appraisal::ShoveOdds odds_;
  std::array<State, 2> tried_;  // One for each depth, so that its memory is used again.
  Cues untold_;
};

}  // namespace othismos::phalanx
