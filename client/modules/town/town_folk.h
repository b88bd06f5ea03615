// All who stand in a town's streets, as they are posed in one frame.
#pragma once

#include "client/modules/town/town_board.h"

namespace othismos {

struct Townsman {
  enum class Role : std::uint8_t { fixture, keeper, leader, follower, passer_by };

  Role role = Role::passer_by;
  FigurePointer figure;
  Stance stance;
  Posture posture;
  const wire::Fixture* fixture = nullptr;  // Also that of a keeper, who stands at its door.
  const wire::Force* company = nullptr;

  // A building, a chest or a well.
  bool is_thing() const;
  // What it covers, which is less than its drawing's box.
  Box body() const;
  // Empty for a thing.
  Box face() const;
};

// The fixtures, and the keepers of those that are buildings.
std::vector<Townsman> townsfolk_of(const TownBoard& town, const Board& board);
// Those, the companies and the passers-by.
std::vector<Townsman> everyone_in(const TownBoard& town, const Board& board);

}  // namespace othismos
