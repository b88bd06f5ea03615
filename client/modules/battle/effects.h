// What flies and flashes over the board.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/script.h"

namespace othismos {

void paint_effect(const BattleField& field, const SkirmishBeat& beat);

}  // namespace othismos
