#pragma once

#include "client/modules/match/telling.h"

namespace othismos {

Tellings narrate(const wire::SkirmishCue& cue, const SkirmishView& view, const wire::Table& table,
                 const Lore& lore);

}  // namespace othismos
