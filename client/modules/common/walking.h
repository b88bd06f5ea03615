// What walking is like on any ground of tiles.
#pragma once

#include <algorithm>

#include "client/paint/geometry.h"

namespace othismos {

// How far one round of the clip `walk` carries a figure.
inline constexpr float tiles_a_stride = 2;

// In tiles, from the top left corner of a map of so many columns.
inline Point middle_of_cell(int cell, int columns) {
  columns = std::max(1, columns);
  return Point(cell % columns, cell / columns) + Point(0.5F, 0.5F);
}

}  // namespace othismos
