#include "client/window/atlas.h"

#include <bit>

namespace othismos {

// Another page takes a tenth of a second to make, and a frame that is spread over two takes many
// draw calls. So full pages are emptied, and the next frame puts back only what it shows, from
// pixels that are at hand. Only that frame may take more pages.
void Atlas::begin_frame(float scale) {
  // After so many frames it is seen whether one page will do again.
  constexpr int patience = 120;
  drawings_.begin_frame(scale);
  pages_.seal();
  frames_since_clearing_ = std::min(frames_since_clearing_ + 1, patience);
  if (!pages_.overflowed() && (pages_.count() <= 1 || frames_since_clearing_ < patience)) return;
  ++clearings_;
  frames_since_clearing_ = 0;
  pages_.clear();
  glyphs_.clear();
  drawings_.forget_sprites();
}

const Atlas::Glyph& Atlas::glyph(const Typesetter& typesetter, GlyphId id) {
  const auto [found, fresh] = glyphs_.try_emplace(std::bit_cast<std::uint64_t>(id));
  if (!fresh) return found->second;
  const GlyphImage image = typesetter.render(id);
  if (!image.pixels.empty())
    found->second = {pages_.pack(image.pixels.data(), image.width, image.height),
                     {image.left, image.top}};
  return found->second;
}

}  // namespace othismos
