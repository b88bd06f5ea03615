// The dark round a battle in a dungeon. It is only a look: it hides nothing.
#pragma once

#include "client/modules/battle/performers.h"

namespace othismos {

void paint_torchlight(const BattleField& field, float time);

}  // namespace othismos
