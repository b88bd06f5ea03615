// Every size and spacing of the interface. A screen names them, and types none.
#pragma once

#include <array>
#include <cstdint>

#include "client/paint/geometry.h"

namespace othismos {

enum class Space : std::uint8_t { none, hair, tight, normal, loose, wide };
enum class TextSize : std::uint8_t { small, body, heading, title, display };

// A length that grows with the text: 1 is the size of its body.
struct Em {
  float count = 0;
};

constexpr Em operator""_em(long double count) { return {static_cast<float>(count)}; }
constexpr Em operator""_em(unsigned long long count) { return {static_cast<float>(count)}; }

struct Theme {
  float text_scale = 1;

  constexpr float length(Em em) const { return em.count * size(TextSize::body); }

  // What is large already grows less, or one title would fill a small screen.
  constexpr float size(TextSize text) const {
    constexpr std::array usual{16.F, 18.F, 21.F, 26.F, 56.F};
    constexpr std::array doubled{32.F, 36.F, 38.F, 40.F, 64.F};
    const auto index = static_cast<std::size_t>(text);
    return std::lerp(usual.at(index), doubled.at(index), text_scale - 1);
  }

  // Large text needs the room more than the gaps do, so they stay as they are.
  static constexpr float space(Space space) {
    constexpr std::array spaces{0.F, 2.F, 5.F, 10.F, 16.F, 28.F};
    return spaces.at(static_cast<std::size_t>(space));
  }
};

// Every screen has at least this room, in design units.
inline constexpr Point least_screen(1280, 720);

// How many pixels a design unit takes in a window of that many. A larger window is given more room
// as well as larger type.
constexpr float pixels_per_unit(Point window) {
  const float fit = std::min(window.x / least_screen.x, window.y / least_screen.y);
  return std::max(std::min(fit, 1.F), fit * 5 / 6);
}

}  // namespace othismos
