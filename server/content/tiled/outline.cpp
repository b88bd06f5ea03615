#include "server/content/tiled/outline.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace othismos::tiled {
namespace {

// From the first to one past the last tile whose centre lies between two places on an axis.
struct Span {
  int first = 0;
  int end = 0;

  bool empty() const { return first >= end; }
};

Span span_between(double from, double to) {
  return {static_cast<int>(std::lround(from)), static_cast<int>(std::lround(to))};
}

Span span_at(double place, int tiles) {
  const int tile = std::clamp(static_cast<int>(place), 0, tiles - 1);
  return {tile, tile + 1};
}

std::pair<Point, Point> bounds_of(const std::vector<Point>& corners) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

// A level line goes into the shape at one crossing, and out at the next.
std::vector<Span> spans_in_row(const std::vector<Point>& corners, int row) {
  const double level = row + 0.5;
  std::vector<double> crossings;
  for (Point from = corners.back(); const Point to : corners) {
    if ((from.y < level) != (to.y < level))
      crossings.push_back(from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y));
    from = to;
  }
  std::ranges::sort(crossings);
  std::vector<Span> spans;
  for (std::size_t index = 1; index < crossings.size(); index += 2)
    spans.push_back(span_between(crossings[index - 1], crossings[index]));
  return spans;
}

}  // namespace

Point point_of(pugi::xml_node node, const char* x, const char* y, Point otherwise) {
  return {node.attribute(x).as_double(otherwise.x), node.attribute(y).as_double(otherwise.y)};
}

void Outline::move(Point by) {
  for (Point& corner : corners) corner = corner + by;
  anchor = anchor + by;
}

void Outline::turn(double degrees) {
  // Rounded, so that a right angle leaves an edge exactly on the grid.
  const auto rounded = [](double ratio) { return std::round(ratio * 1e12) / 1e12; };
  const double cos = rounded(std::cos(degrees * std::numbers::pi / 180));
  const double sin = rounded(std::sin(degrees * std::numbers::pi / 180));
  const auto turned = [&](Point point) {
    return Point{point.x * cos - point.y * sin, point.x * sin + point.y * cos};
  };
  std::ranges::transform(corners, corners.begin(), turned);
  anchor = turned(anchor);
}

void Outline::measure_in(Point unit) {
  for (Point& corner : corners) corner = corner / unit;
  anchor = anchor / unit;
}

Outline box(Point size) { return polygon({{0, 0}, {size.x, 0}, size, {0, size.y}}); }

Outline rounded_box(Point size, Point radii) {
  constexpr int steps = 64;  // In each quarter.
  const Point far = size - radii;
  const std::array<Point, 4> centres{far, {radii.x, far.y}, radii, {far.x, radii.y}};
  std::vector<Point> corners;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int step = 0; step <= steps; ++step) {
      const double angle = (quarter * steps + step) * std::numbers::pi / (2 * steps);
      corners.push_back(centres[quarter] + radii * Point{std::cos(angle), std::sin(angle)});
    }
  }
  return polygon(std::move(corners));
}

Outline polygon(std::vector<Point> corners) {
  const auto [least, most] = bounds_of(corners);
  return {std::move(corners), (least + most) / Point{2, 2}};
}

std::optional<Tiles> tiles_under(const Outline& outline, int width, int height) {
  const auto is_near = [&](Point point) {
    return point.x > -0.5 && point.y > -0.5 && point.x < width + 0.5 && point.y < height + 0.5;
  };
  if (!std::ranges::all_of(outline.corners, is_near) || !is_near(outline.anchor))
    return std::nullopt;
  const auto [least, most] = bounds_of(outline.corners);
  if (least.x >= width || least.y >= height) return std::nullopt;

  const Span own_column = span_at(outline.anchor.x, width);
  const Span own_row = span_at(outline.anchor.y, height);
  Span columns = span_between(least.x, most.x);
  Span rows = span_between(least.y, most.y);
  // A sliver between two lines of centres marks the tiles that it runs through.
  const bool sliver = columns.empty() || rows.empty();
  if (columns.empty()) columns = own_column;
  if (rows.empty()) rows = own_row;
  Tiles tiles;
  for (int y = rows.first; y < rows.end; ++y) {
    for (const Span span : sliver ? std::vector{columns} : spans_in_row(outline.corners, y)) {
      for (int x = span.first; x < span.end; ++x) tiles.push_back({x, y});
    }
  }
  if (tiles.empty()) tiles.push_back({own_column.first, own_row.first});
  return tiles;
}

}  // namespace othismos::tiled
