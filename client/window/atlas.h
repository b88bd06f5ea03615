// Every drawing and letter, as pixels on shared pages.
#pragma once

#include "client/ui/typeface.h"
#include "client/window/drawings.h"

namespace othismos {

class Atlas {
 public:
  struct Glyph {
    Sprite sprite;
    sf::Vector2f offset;
    float advance = 0;
  };

  // On every page, so that plain colour needs no change of page.
  static inline const sf::FloatRect white{2, 2, 0, 0};

  // The folder holds the client's own drawings.
  explicit Atlas(const std::filesystem::path& folder) : drawings_(pages_, folder) {}

  // `scale` is in pixels to a design unit. After a change, everything is drawn again.
  void begin_frame(float scale);

  Drawings& drawings() { return drawings_; }
  const Glyph& glyph(char32_t letter, unsigned pixels, bool bold);
  const sf::Texture& any_page() { return pages_.any(); }
  // Rises whenever pixels that were handed out may have changed.
  int generation() const { return generation_; }

 private:
  float scale_ = 1;
  int generation_ = 0;
  Typeface typeface_;
  Pages pages_;
  Drawings drawings_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
};

}  // namespace othismos
