// What flies and flashes over the board.
#pragma once

#include "client/modules/battle/performers.h"

namespace othismos {

// An effect is painted twice: what lies on the ground goes under the figures, and the rest over.
enum class EffectLevel { ground, air };

void paint_effect(const BattleField& field, const Performers& performers, const SkirmishBeat& beat,
                  EffectLevel level);

}  // namespace othismos
