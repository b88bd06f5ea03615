#pragma once

#include "client/link/projector.h"
#include "client/ui/ui.h"

namespace othismos {

// It covers the buttons that a player would have had.
inline constexpr Box replay_bar(13, 685, 910, 33);

void draw_replay_bar(Ui& ui, Projector& projector);

}  // namespace othismos
