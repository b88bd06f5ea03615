// The canvas of the window. It gathers a frame's triangles, and shows them in few draw calls.
#pragma once

#include <SFML/Graphics.hpp>
#include <span>

#include "client/paint/canvas.h"
#include "client/window/atlas.h"

namespace othismos {

class WindowCanvas : public Canvas {
 public:
  WindowCanvas(Typesetter& typesetter, sf::RenderTarget& target, Atlas& atlas)
      : Canvas(typesetter), target_(target), atlas_(atlas) {}

  // Starts a picture, and the atlas's frame. The typesetter's must be begun with the same scale.
  void begin(float pixels_per_unit);
  // Whether the picture differs from the one before. If not, it need not be shown again.
  bool changed() const;
  // Returns how many draw calls it took.
  int show() const;

  using Canvas::draw;
  void fill(Box box, Colour colour) override;
  void triangle(Point a, Point b, Point c, Colour colour) override;
  void shade(Box box, const std::array<Colour, 4>& corners) override;
  void draw(const std::string& drawing, Box box, const Look& look) override;
  void place(const std::string& drawing, Box box, const Affine& pose, Colour tint) override;
  void place(const Made& made, Box box, const Affine& pose, Colour tint) override;
  bool prepare(const Made& made, Point size) override;
  void write(const SetText& text, Point corner, Colour colour) override;

 private:
  // The vertices from `first` on, until the next one's.
  struct Batch {
    std::size_t first = 0;
    const sf::Texture* page = nullptr;  // Null for plain colours.

    bool operator==(const Batch&) const = default;
  };
  struct Picture {
    std::vector<sf::Vertex> vertices;
    std::vector<Batch> batches;
    sf::Color backdrop;
    sf::Vector2u size;
    int generation = 0;
  };

  void clip_changed() override;
  // In whole pixels.
  Box snapped(Box box) const;
  // For a plain colour, the one that carries on the last batch if any can.
  const sf::Texture* plain_page();
  // Of a drawing in that box, in pixels.
  std::array<sf::Vertex, 4> posed_quad(Box box, const Affine& pose, Colour tint, Box source) const;
  void place_found(const auto& drawing, Box box, const Affine& pose, Colour tint);
  // It is clipped here, as a draw call for each scrolling list would soon add up.
  void add(std::span<const sf::Vertex> polygon, const sf::Texture* page);

  sf::RenderTarget& target_;
  Atlas& atlas_;
  float scale_ = 1;
  Box visible_;  // In pixels.
  Picture picture_;
  Picture last_;
};

}  // namespace othismos
