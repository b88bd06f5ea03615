// A few large textures with many small pictures on each, so that a frame takes few draw calls.
#pragma once

#include <SFML/Graphics.hpp>
#include <deque>

#include "client/paint/geometry.h"

namespace othismos {

// Its pixels are premultiplied by their opacity.
struct Sprite {
  const sf::Texture* page = nullptr;
  Box pixels;
  Box cover{0, 0, 1, 1};  // The part of its drawing that it is, with 1 for the whole.
};

class Pages {
 public:
  static constexpr int side = 4096;
  // Each is 64 MiB.
  static constexpr int most = 3;
  // On every page, so that plain colour needs no change of page.
  static constexpr Box white{2, 2, 0, 0};

  // It has no page if there is no room for it.
  Sprite pack(const std::uint8_t* pixels, int width, int height);
  // That one, if it is a page.
  const sf::Texture& with_white(const sf::Texture* preferred);
  int count() const { return used_; }
  // Empties them. It then takes as many as it needs, until `seal`.
  void clear();
  void seal() { sealed_ = true; }
  // Whether a picture has had no room only because they are sealed.
  bool overflowed() const { return overflowed_; }

 private:
  // A strip across the last page, for pictures of about its height.
  struct Shelf {
    sf::Vector2i pen;
    int height = 0;
  };

  void add_page();

  Shelf* shelf_for(int width, int height);

  // Those that are emptied are kept, as making a texture takes long enough to drop a frame.
  std::deque<sf::Texture> pages_;
  int used_ = 0;
  bool sealed_ = false;
  bool overflowed_ = false;
  std::vector<Shelf> shelves_;
};

}  // namespace othismos
