// How much art a content may have. A server refuses more, and a client takes no more.
#pragma once

#include <cstddef>
#include <string_view>

namespace othismos {

constexpr std::size_t largest_drawing = 256 << 10;
// These two count the assets as well.
constexpr std::size_t most_drawings = 2000;
constexpr std::size_t most_drawing_bytes = 12 << 20;

// For all the assets whose names begin so.
struct AssetBudget {
  std::string_view prefix;
  std::size_t bytes = 0;
};

constexpr AssetBudget sound_budget{"sounds/", 512 << 10};
// These are read within a frame.
constexpr AssetBudget ambience_budget{"sounds/ambience", 64 << 10};
constexpr AssetBudget effect_budget{"effects/", 128 << 10};
constexpr AssetBudget region_budget{"regions/", 64 << 10};

// In pixels, for a drawing that is in no folder: the others are drawn at their folder's size.
constexpr int largest_stated_side = 1280;

}  // namespace othismos
