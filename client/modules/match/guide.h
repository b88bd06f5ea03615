#pragma once

#include "client/modules/module.h"
#include "client/state/attendance.h"

namespace othismos {

// The card that talks a player through a lesson. The attendance must be of one.
void draw_guide(Ui& ui, Box box, Attendance& attendance);

}  // namespace othismos
