// Which part of a town is in view.
#pragma once

#include "client/modules/ground/board.h"

namespace othismos {

// `clear` is the part of the stage that no panel covers. A town that fits there lies still in its
// middle, and a larger one is shown around `focus`, which is in tiles.
Board town_in_view(const wire::Ground& ground, Box stage, Box clear, Point focus);

}  // namespace othismos
