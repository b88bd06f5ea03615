// The colours of Attic pottery, and a few for land and sea.
#pragma once

#include <algorithm>
#include <cstdint>

namespace othismos {

struct Colour {
  std::uint32_t rgb = 0xFFFFFF;
  float opacity = 1;

  constexpr Colour faded(float share) const { return {rgb, opacity * std::clamp(share, 0.F, 1.F)}; }
};

// That share of the way from one to the other.
constexpr Colour mixed(Colour from, Colour to, float share) {
  const float part = std::clamp(share, 0.F, 1.F);
  Colour mix{0, from.opacity + (to.opacity - from.opacity) * part};
  for (const unsigned shift : {16U, 8U, 0U}) {
    const auto start = static_cast<float>(from.rgb >> shift & 0xFFU);
    const auto end = static_cast<float>(to.rgb >> shift & 0xFFU);
    mix.rgb |= static_cast<std::uint32_t>(start + (end - start) * part) << shift;
  }
  return mix;
}

namespace palette {

inline constexpr Colour glaze{0x1A1310};
inline constexpr Colour panel{0x291D17};
inline constexpr Colour umber{0x4A3427};
inline constexpr Colour dust{0xA08A70};
inline constexpr Colour terracotta{0xC9652F};
inline constexpr Colour clay{0xE58B4A};
inline constexpr Colour cream{0xF4E6C6};
inline constexpr Colour wine{0x80222B};
inline constexpr Colour ember{0xF0603C};
inline constexpr Colour gold{0xF2C14E};
inline constexpr Colour laurel{0xB5CC6A};
inline constexpr Colour sea{0x2C5560};
inline constexpr Colour foam{0x9CCFD0};
inline constexpr Colour dusk{0x5B3A73};

}  // namespace palette
}  // namespace othismos
