// How a heavy blow throws the whole board about.
#pragma once

#include "client/modules/battle/acting.h"

namespace othismos {

// In tiles. It is nothing until the beat lands, and again by its end.
Point shake_of(const SkirmishView& view, const EffectBook& book, const SkirmishBeat& beat);

}  // namespace othismos
