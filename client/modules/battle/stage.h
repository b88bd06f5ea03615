// The board, with all that stands and moves on it.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/performers.h"
#include "client/ui/element.h"

namespace othismos {

struct StageLook {
  std::optional<SkirmishBeat> beat;  // To act out.
  bool danger = false;
  bool cursor = true;
  float time = 0;  // For what moves by itself. It stands still under reduced motion.
  bool underground = false;
};

void paint_battle(const BattleField& field, const BattleModel& model, const StageLook& look);

// Those in view. "cell:N" and "unit:N" are there always; "cursor" is where it is; "choice:N" are
// the cells that can be chosen, "reach:N" those that a power reaches, and "danger:N" those shaded
// for an enemy's reach; "threat:N" are the units marked as threatening a tile. "omen:N" are the
// cells under an omen, and "landing:N" is where the plan would drive that unit.
std::vector<Spot> battle_spots(const Board& board, const BattleModel& model, bool danger);

}  // namespace othismos
