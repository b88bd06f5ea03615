// Shapes, drawings and text, in design units.
#pragma once

#include <SFML/Graphics.hpp>

#include "client/ui/atlas.h"
#include "client/ui/geometry.h"
#include "client/ui/palette.h"

namespace othismos {

enum class Align { left, centre, right };

struct Type {
  float size = 16;
  Colour colour = palette::cream;
  Align align = Align::left;
  bool bold = false;
  float spacing = 0;  // Added between letters.
  float fit = 0;      // A longer line is set smaller and then cut short, to this width.
};

struct Look {
  Colour tint;
  float angle = 0;  // Radians, clockwise.
  bool mirrored = false;
};

class Canvas {
 public:
  // Throws std::runtime_error if the typeface is not installed.
  Canvas(sf::RenderTarget& target, Atlas& atlas);

  // Fits the design to the target as it now is, and clears it.
  void begin();
  void finish() { flush(); }
  Point to_design(sf::Vector2i pixel) const;

  // Until the next call, nothing is painted outside the box.
  void clip(Box box);

  void fill(Box box, Colour colour);
  void frame(Box box, Colour colour, float thickness = 2);
  void triangle(Point a, Point b, Point c, Colour colour);
  void line(Point from, Point to, Colour colour, float thickness);
  void draw(const std::string& drawing, Box box, const Look& look = {});

  // One line, with its middle at the height of `at`.
  void text(const std::string& words, Point at, const Type& type = {});
  float measure(const std::string& words, const Type& type) const;
  std::vector<std::string> wrap(const std::string& words, float width, const Type& type) const;

  // As many lines as the box holds. Returns their height.
  float paragraph(const std::string& words, Box box, const Type& type = {});

 private:
  using Corners = std::array<sf::Vector2f, 4>;

  sf::Vector2f to_pixels(Point point) const;
  sf::FloatRect snapped(Box box) const;
  unsigned pixel_size(const Type& type) const;
  void set(const std::string& words, Point at, const Type& type);
  void use(const sf::Texture* texture, bool premultiplied);
  void quad(const Corners& corners, sf::Color colour, const sf::FloatRect& source = {});
  void flush();

  sf::RenderTarget& target_;
  Atlas& atlas_;
  sf::Font regular_;
  sf::Font bold_;
  float scale_ = 1;
  sf::Vector2f origin_;
  sf::RenderStates states_;
  std::vector<sf::Vertex> batch_;
};

constexpr float line_height(const Type& type) { return type.size * 1.25F; }

// Only the letters a-z change.
std::string capitals(std::string words);

}  // namespace othismos
