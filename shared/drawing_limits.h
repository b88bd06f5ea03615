// How much art a content may have. A server refuses more, and a client takes no more.
#pragma once

#include <cstddef>

namespace othismos {

constexpr std::size_t largest_drawing = 256 << 10;
constexpr std::size_t most_drawings = 2000;
constexpr std::size_t most_drawing_bytes = 12 << 20;

// In pixels, for a drawing that is in no folder: the others are drawn at their folder's size.
constexpr int largest_stated_side = 1280;

}  // namespace othismos
