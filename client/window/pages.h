// A few large textures with many small pictures on each, so that a frame takes few draw calls.
#pragma once

#include <SFML/Graphics.hpp>
#include <deque>

namespace othismos {

// Its pixels are premultiplied by their opacity.
struct Sprite {
  const sf::Texture* page = nullptr;
  sf::FloatRect pixels;
};

class Pages {
 public:
  static constexpr int side = 4096;
  static constexpr int gutter = 2;
  static constexpr int largest_sprite = side - 4 * gutter;

  Sprite pack(const std::uint8_t* pixels, int width, int height);
  const sf::Texture& any();
  int count() const { return static_cast<int>(pages_.size()); }
  void clear() { pages_.clear(); }

 private:
  void add_page();

  std::deque<sf::Texture> pages_;
  sf::Vector2i pen_;
  int shelf_height_ = 0;
};

}  // namespace othismos
