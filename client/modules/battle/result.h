#pragma once

#include "client/modules/battle/field.h"

namespace othismos {

// Who won and why, and how each side came out of it.
void paint_result(const Field& field);

}  // namespace othismos
