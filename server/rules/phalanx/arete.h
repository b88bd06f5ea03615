// A man's worth in the line. His place and his neighbours act on it through his morale.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

struct Arete {
  int talent = 0;
  int training = 0;
  int ancillaries = 0;
  int morale = 0;
  int fitness = 0;

  // These two are counted in the morale.
  int place = 0;
  int neighbours = 0;

  int total() const { return talent + training + ancillaries + morale + fitness; }
};

// Out of the line, and so without morale.
Arete arete_of(const Tunables& rules, const Character& who, int injuries);
Arete arete_of(const State& state, const Man& man);
// The same, for a caller who knows his place.
Arete arete_at(const State& state, const Man& man, std::optional<Place> place);

// His ties to the men ahead of him, behind him and at his shoulders.
std::vector<Tie> ties_at_hand(const State& state, const Man& man);

// Changes his morale, within its bounds.
void sway(const Play& play, Man& man, int change);
void sway_file(const Play& play, Side side, int file, int change);

}  // namespace othismos::phalanx
