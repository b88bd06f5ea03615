// What is worked out once for a town: its ground, and where its passers-by go. They are only
// decoration, and the server knows nothing of them.
#pragma once

#include "client/modules/common/figures.h"

namespace othismos {

// Someone who goes to and fro along a stretch of one row.
struct Stroller {
  struct Moment {
    Point at;  // In tiles.
    bool leftward = false;
    bool walking = false;
  };

  FigurePointer figure;
  Point west;  // In tiles.
  float length = 0;
  float head_start = 0;  // In seconds.

  Moment at(float time) const;
};

struct Streets {
  Streets(const wire::Stay& stay, const wire::Ground& map, const Lore& lore);

  // The map, without the house that stands in for each building in a battle.
  wire::Ground ground;
  // None where nobody keeps a counter, as in a cave.
  std::vector<Stroller> strollers;
};

}  // namespace othismos
