// Choosing among whole turns by playing each out, with good luck and bad.
#pragma once

#include "server/ai/skirmish/actions.h"
#include "server/ai/skirmish/position.h"

namespace othismos::skirmish {

// A whole turn: a tile, perhaps a quick deed there, and an action.
struct Plan {
  Stand stand;
  Choice quick;
  Choice action;

  // By rule of thumb.
  int worth() const { return stand.worth + quick.worth + action.worth; }
};

// It tries the likeliest, as far as the temper's nodes go. There must be one.
Plan best_when_played(const Mind& mind, std::vector<Plan> plans);

Facing best_facing_when_played(const Mind& mind);

}  // namespace othismos::skirmish
