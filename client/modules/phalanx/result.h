#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

// Who won and why, and the three of each side who dealt the most.
void paint_result(const Stage& stage);

}  // namespace othismos
