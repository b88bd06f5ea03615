// The parts of the phalanx screen that only tell.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

// The masthead, with the sun as far along as the meter has run down.
void paint_sky(const Stage& stage, const std::string& status);

void paint_hoplite_card(const Stage& stage, int id);

}  // namespace othismos
