// The drawings and glyphs that are being shown, as pixels on shared pages.
#pragma once

#include "client/paint/typesetter.h"
#include "client/window/drawings.h"

namespace othismos {

class Atlas {
 public:
  struct Glyph {
    Sprite sprite;
    Point offset;  // From its origin, in pixels.
  };

  // `scale` is in pixels to a design unit. No sprite outlasts its frame.
  void begin_frame(float scale);

  Drawings& drawings() { return drawings_; }
  // The typesetter must always be the same one.
  const Glyph& glyph(const Typesetter& typesetter, GlyphId id);
  const sf::Texture& page_with_white(const sf::Texture* preferred) {
    return pages_.with_white(preferred);
  }
  // Whether something in this frame has found no room. In the next there will be.
  bool overflowed() const { return pages_.overflowed(); }
  // Rises whenever pixels that were handed out may have changed.
  int generation() const { return clearings_ + drawings_.generation(); }

 private:
  int clearings_ = 0;
  int frames_since_clearing_ = 0;
  Pages pages_;
  Drawings drawings_{pages_};
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
};

}  // namespace othismos
