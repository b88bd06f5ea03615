// The shapes of Tiled's objects, and the tiles that they cover.
#pragma once

#include <optional>
#include <pugixml.hpp>

#include "server/rules/tile.h"

namespace othismos::tiled {

// A place, an offset or a size. y grows downwards.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point that) const { return {x + that.x, y + that.y}; }
  Point operator-(Point that) const { return {x - that.x, y - that.y}; }
  Point operator*(Point that) const { return {x * that.x, y * that.y}; }
  Point operator/(Point that) const { return {x / that.x, y / that.y}; }
};

// From two attributes of the node.
Point point_of(pugi::xml_node node, const char* x, const char* y, Point otherwise = {});

// A closed shape.
struct Outline {
  std::vector<Point> corners;
  Point anchor;  // Marks its tile, if it is too small to cover the centre of any.

  void move(Point by);
  // Clockwise, about 0,0.
  void turn(double degrees);
  void measure_in(Point unit);
};

// These two have their top left at 0,0. An ellipse is a box that is all rounded corners.
Outline box(Point size);
Outline rounded_box(Point size, Point radii);
// There must be a corner.
Outline polygon(std::vector<Point> corners);

// Those whose centres an outline covers, row by row; it is measured in tiles. Nothing if it reaches
// half a tile past the edge of a grid of that size.
std::optional<Tiles> tiles_under(const Outline& outline, int width, int height);

}  // namespace othismos::tiled
