// Places on the screen, in design units: every screen is laid out on 1280 × 720, and scaled.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace othismos {

struct Point {
  float x = 0;
  float y = 0;

  constexpr Point() = default;
  constexpr Point(auto across, auto down)
      : x(static_cast<float>(across)), y(static_cast<float>(down)) {}

  constexpr Point operator+(Point that) const { return {x + that.x, y + that.y}; }
  constexpr Point operator-(Point that) const { return {x - that.x, y - that.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;

  float length() const { return std::hypot(x, y); }
  float angle() const { return std::atan2(y, x); }
};

constexpr Point between(Point from, Point to, float share) { return from + (to - from) * share; }
inline Point heading(float angle) { return {std::cos(angle), std::sin(angle)}; }

// Maps 0-1 to 0-1, starting and ending gently.
constexpr float eased(float share) {
  const float t = std::clamp(share, 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

// Rises from 0 to 1 and falls back, between two shares of a whole.
inline float swell(float share, float from, float to) {
  return std::sin(std::clamp((share - from) / (to - from), 0.F, 1.F) * std::numbers::pi_v<float>);
}

constexpr float ratio(auto part, auto whole) {
  return whole == 0 ? 0 : static_cast<float>(part) / static_cast<float>(whole);
}

struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr Box() = default;
  constexpr Box(auto left, auto top, auto wide, auto high)
      : x(static_cast<float>(left)),
        y(static_cast<float>(top)),
        width(static_cast<float>(wide)),
        height(static_cast<float>(high)) {}

  static constexpr Box around(Point centre, float side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Point at(auto across, auto down) const { return Point(x, y) + Point(across, down); }
  constexpr Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Box inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }

  // A box placed from this one's corner.
  constexpr Box part(auto left, auto top, auto wide, auto high) const {
    return Box(left, top, wide, high).moved({x, y});
  }

  // The nth of a run of boxes like this one.
  constexpr Box down(int n, float gap = 0) const {
    return moved(Point(0, height + gap) * static_cast<float>(n));
  }
  constexpr Box across(int n, float gap = 0) const {
    return moved(Point(width + gap, 0) * static_cast<float>(n));
  }

  // Cuts a strip off the top, and returns it.
  constexpr Box take(float high) {
    const Box strip(x, y, width, high);
    y += high;
    height -= high;
    return strip;
  }

  constexpr bool holds(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
};

inline constexpr Box whole_screen(0, 0, 1280, 720);

}  // namespace othismos
