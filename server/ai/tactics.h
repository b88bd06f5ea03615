#pragma once

#include <optional>

#include "proto/wire.h"

namespace othismos {

// How an AI plays. A seat sets only the level; the rest is for measuring what each habit is worth.
struct Tactics {
  enum class Shoving { judged, never, always };

  wire::Player level = wire::NORMAL_AI;
  std::optional<wire::Formation> formation;
  bool shuffled = false;  // It draws up its men in any order.
  Shoving shoving = Shoving::judged;
  bool greedy = false;          // It takes the most telling blow, and plans nothing.
  bool any_man = false;         // It picks its man by lot.
  bool focus = false;           // In a skirmish it throws all that it has at the weakest foe.
  bool never_advances = false;  // It keeps to the tiles that its side starts on.
  bool own_party = false;       // It builds its heroes.
  bool heedless = false;        // It follows the quest as if nothing pursued it.
  // It stands in for a player who did not ask: it spends nothing of theirs, and takes no needless
  // risk.
  bool cautious = false;
};

}  // namespace othismos
