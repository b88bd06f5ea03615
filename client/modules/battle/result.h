#pragma once

#include "client/modules/battle/field.h"

namespace othismos {

inline constexpr Box result_box(110, 116, 716, 544);

// Who won and why, and how each side came out of it.
void paint_result(const Field& field);

}  // namespace othismos
