// What each unit is doing at one instant. It knows nothing of the screen, or of how a unit is
// drawn.
#pragma once

#include "client/modules/battle/act.h"
#include "client/modules/battle/effect_book.h"
#include "client/modules/battle/script.h"

namespace othismos {

// `beat` may be null. `time` is for what moves by itself.
Act act_of(const SkirmishView& view, const wire::Unit& unit, const EffectBook& book,
           const SkirmishBeat* beat, float time);

}  // namespace othismos
