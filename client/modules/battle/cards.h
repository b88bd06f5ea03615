// The parts of the battle screen that only tell.
#pragma once

#include "client/modules/battle/field.h"

namespace othismos {

// The band at the top, with the order of turns. Returns the unit under the pointer there.
std::optional<int> paint_ribbon(const Field& field, const std::string& status);

void paint_unit_card(const Field& field, Box box, int id);

}  // namespace othismos
