// Small value types that every activity uses.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <iterator>
#include <memory>
#include <optional>
#include <vector>

namespace othismos {

// A number that can't be mistaken for a number of another kind.
template <typename Tag>
struct Id {
  int value = 0;
  auto operator<=>(const Id&) const = default;
};

using Seat = Id<struct SeatTag>;

enum class Side { first, second };
inline constexpr std::array both_sides{Side::first, Side::second};

constexpr int number(Side side) { return static_cast<int>(side); }
constexpr Side side_numbered(int number) { return number == 0 ? Side::first : Side::second; }
constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }

template <typename T>
struct BySide {
  std::array<T, 2> values{};

  T& operator[](Side side) { return values[number(side)]; }
  const T& operator[](Side side) const { return values[number(side)]; }
  bool operator==(const BySide&) const = default;
};

// Who is looking: a side, or a spectator, who knows only what both sides know.
using Audience = std::optional<Side>;

// Whose secrets are shown: those of an audience or, behind a broadcast's delay, both sides'.
class Sight {
 public:
  Sight() = default;
  Sight(Audience audience) : side_(audience) {}
  Sight(Side side) : side_(side) {}
  Sight(std::nullopt_t) {}
  static Sight of_both() {
    Sight sight;
    sight.both_ = true;
    return sight;
  }

  bool knows(Side side) const { return both_ || side_ == side; }
  // Whether it knows a side for which that holds.
  bool knows_any(const auto& holds) const {
    return std::ranges::any_of(both_sides, [&](Side side) { return knows(side) && holds(side); });
  }
  bool both() const { return both_; }
  // Nothing for both, as for neither.
  Audience side() const { return side_; }
  auto operator<=>(const Sight&) const = default;

 private:
  Audience side_;
  bool both_ = false;
};

// A value that seldom changes, so that copies of a state share it.
template <typename T>
class Shared {
 public:
  Shared() : Shared(T{}) {}
  explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  bool operator==(const Shared& that) const { return value_ == that.value_ || **this == *that; }

 private:
  std::shared_ptr<const T> value_;
};

int count(const auto& range) { return static_cast<int>(std::size(range)); }

bool has(const auto& range, const auto& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

// In the order first met.
template <typename T>
std::vector<T> distinct(const std::vector<T>& all) {
  std::vector<T> kinds;
  for (const T& one : all) {
    if (!has(kinds, one)) kinds.push_back(one);
  }
  return kinds;
}

// The list must hold it.
void remove_one(auto& list, const auto& value) { list.erase(std::ranges::find(list, value)); }

// Rounded to the nearest, halves up.
constexpr int percent_of(int amount, int percent) { return (amount * percent + 50) / 100; }

}  // namespace othismos
