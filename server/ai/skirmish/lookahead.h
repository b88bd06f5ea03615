// The turns that follow on the ribbon, played out with each blow doing its expected damage.
#pragma once

#include "server/ai/skirmish/worth.h"

namespace othismos::skirmish {

class Lookahead {
 public:
  explicit Lookahead(const Mind& mind);

  // How many turns each call plays out.
  int nodes() const { return count(ribbon_); }

  // How they go for the active unit's side, if it ends this one on that tile after that action.
  int outcome_of(Tile tile, const Command& action) const;

 private:
  const Mind& mind_;
  std::vector<UnitId> ribbon_;
};

}  // namespace othismos::skirmish
