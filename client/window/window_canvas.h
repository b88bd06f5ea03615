// Shapes, drawings and text, in design units.
#pragma once

#include <SFML/Graphics.hpp>

#include "client/paint/geometry.h"
#include "client/paint/palette.h"
#include "client/window/atlas.h"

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
  Canvas(sf::RenderTarget& target, Atlas& atlas) : target_(target), atlas_(atlas) {}

  // Starts a picture, fitted to the target as it now is, but enlarged no more than that.
  void begin(float largest_scale);
  // Whether the picture differs from the one before. If not, it need not be shown again.
  bool changed() const;
  // Returns how many draw calls it took.
  int show() const;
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
  void use(const sf::Texture* page);
  void quad(const Corners& corners, Colour colour, const sf::FloatRect& source);

  // The vertices from `first` on, until the next one's.
  struct Batch {
    std::size_t first = 0;
    const sf::Texture* page = nullptr;
    sf::FloatRect window;

    bool operator==(const Batch&) const = default;
  };
  struct Picture {
    std::vector<sf::Vertex> vertices;
    std::vector<Batch> batches;
    int generation = 0;
  };

  sf::RenderTarget& target_;
  Atlas& atlas_;
  float scale_ = 1;
  sf::Vector2f origin_;
  Picture picture_;
  Picture last_;
};

constexpr float line_height(const Type& type) { return type.size * 1.25F; }

// Only the letters a-z change.
std::string capitals(std::string words);

}  // namespace othismos
