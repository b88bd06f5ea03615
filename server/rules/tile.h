// The square grid: tiles, facings, and a value for each tile.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <vector>

#include "proto/wire.h"

namespace othismos {

using wire::Facing;

inline constexpr std::array facings{wire::NORTH, wire::EAST, wire::SOUTH, wire::WEST};

// A place on the grid, or an offset. y grows southwards.
struct Tile {
  int x = 0;
  int y = 0;

  Tile operator+(Tile that) const { return {x + that.x, y + that.y}; }
  Tile operator-(Tile that) const { return {x - that.x, y - that.y}; }
  Tile operator*(int times) const { return {x * times, y * times}; }
  auto operator<=>(const Tile&) const = default;
};

using Tiles = std::vector<Tile>;

inline int steps_between(Tile a, Tile b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

// The square of tiles that a unit covers.
struct Body {
  Tile corner;  // The north-west one.
  int span = 1;

  Tile nearest_to(Tile tile) const {
    return {std::clamp(tile.x, corner.x, corner.x + span - 1),
            std::clamp(tile.y, corner.y, corner.y + span - 1)};
  }
  Tile nearest_to(Body that) const { return nearest_to(that.nearest_to(corner)); }
  bool covers(Tile tile) const {
    return tile.x >= corner.x && tile.x < corner.x + span && tile.y >= corner.y &&
           tile.y < corner.y + span;
  }

  // Its tiles are numbered row by row.
  int size() const { return span * span; }
  Tile tile(int index) const { return corner + Tile{index % span, index / span}; }
};

inline int steps_between(Body body, Tile tile) {
  return steps_between(body.nearest_to(tile), tile);
}

// 0 if they overlap.
inline int steps_between(Body a, Body b) {
  const auto gap = [&](int offset) {
    return std::max({0, offset - a.span + 1, -offset - b.span + 1});
  };
  return gap(b.corner.x - a.corner.x) + gap(b.corner.y - a.corner.y);
}

constexpr Tile step(Facing facing) {
  constexpr std::array<Tile, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return steps[facing];
}

// Along the longer axis; east or west on a diagonal.
inline Facing facing_towards(Tile from, Tile to) {
  const Tile offset = to - from;
  if (std::abs(offset.x) >= std::abs(offset.y)) return offset.x < 0 ? wire::WEST : wire::EAST;
  return offset.y < 0 ? wire::NORTH : wire::SOUTH;
}

template <typename T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, T fill = {})
      : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  int size() const { return width_ * height_; }
  bool contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
  }

  // A tile's number on the wire. A number out of range gives a tile outside the grid.
  int cell(Tile tile) const { return tile.y * width_ + tile.x; }
  Tile tile(int cell) const { return {cell % width_, cell / width_}; }

  T& operator[](Tile tile) { return values_[cell(tile)]; }
  const T& operator[](Tile tile) const { return values_[cell(tile)]; }
  const std::vector<T>& values() const { return values_; }
  bool operator==(const Grid&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<T> values_;
};

}  // namespace othismos
