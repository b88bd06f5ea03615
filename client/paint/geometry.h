// Places on the screen, in design units. theme.h says how many pixels one of those takes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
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
  constexpr Point size() const { return {width, height}; }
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

  // The largest box of that shape that fits in this one, in its middle.
  constexpr Box fitted(Point shape) const {
    const Point size = shape * std::min(width / shape.x, height / shape.y);
    return {x + (width - size.x) / 2, y + (height - size.y) / 2, size.x, size.y};
  }

  // What it has in common with the other. That may have no width or no height.
  constexpr Box within(Box other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
            std::max(0.F, std::min(bottom(), other.bottom()) - top)};
  }

  constexpr bool holds(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  bool operator==(const Box&) const = default;
};

// Turns, stretches, leans and moves points. `a * b` does b first.
struct Affine {
  Point across{1, 0};  // Where a step to the right goes.
  Point down{0, 1};
  Point shift;

  static constexpr Affine moving(Point by) { return {.shift = by}; }
  static constexpr Affine stretching(Point by) { return {{by.x, 0}, {0, by.y}}; }
  // In radians, clockwise.
  static Affine turning(float angle) {
    const Point way = heading(angle);
    return {way, {-way.y, way.x}};
  }
  // What is one unit higher goes that far to the right.
  static constexpr Affine leaning(float by) { return {.down = {-by, 1}}; }

  constexpr Point operator()(Point point) const {
    return across * point.x + down * point.y + shift;
  }
  constexpr Affine operator*(const Affine& first) const {
    return {(*this)(first.across) - shift, (*this)(first.down) - shift, (*this)(first.shift)};
  }
  // The same change, but about that point instead of the origin.
  constexpr Affine about(Point pivot) const { return moving(pivot) * *this * moving(pivot * -1); }
};

// The same for the same arguments, from 0 up to 1. For what should vary, and yet stand still.
constexpr float scatter(int first, int second, int third = 0) {
  auto bits = static_cast<std::uint32_t>(first) * 0x9E3779B1U ^
              static_cast<std::uint32_t>(second) * 0x85EBCA77U ^
              static_cast<std::uint32_t>(third) * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 16U) * 0x7FEB352DU;
  bits = (bits ^ bits >> 15U) * 0x846CA68BU;
  return static_cast<float>((bits ^ bits >> 16U) >> 8U) / (1U << 24U);
}

}  // namespace othismos
