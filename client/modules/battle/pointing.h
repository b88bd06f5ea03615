// What the mouse means by a place on the board, where figures stand in front of tiles.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/ground/board.h"

namespace othismos {

// What was seen there. It outlasts the scene's catching up, in which units may move or fall.
struct Sighting {
  std::optional<int> cell;
  std::optional<int> on_tile;   // The unit that stands on the cell.
  std::optional<int> in_front;  // The nearest whose body covers the place.
  bool walked_over = false;     // Somebody is passing, so there is no telling what was meant.
};

Sighting sighting_at(Point point, const Board& board, const BattleModel& model, const Lore& lore);

struct MeantCell {
  std::optional<int> cell;
  bool as_seen = true;  // It holds the unit that was pointed at, or still none.
};

// A unit is meant wherever it is now. A figure's body means its unit, unless the tile behind it
// can be chosen.
MeantCell cell_meant(const Sighting& seen, const BattleModel& model);

}  // namespace othismos
