#include "client/window/atlas.h"

#include <bit>

namespace othismos {

// A frame that is spread over several pages takes many draw calls. So when the pages spill over
// they are emptied, and the next frame puts back only what it shows, from pixels that are at hand.
void Atlas::begin_frame(float scale) {
  // A frame that really needs more than a page is not made to fill them again so soon.
  constexpr int patience = 120;
  drawings_.begin_frame(scale);
  if (frames_since_clearing_ == 0) pages_needed_ = std::max(1, pages_.count());
  frames_since_clearing_ = std::min(frames_since_clearing_ + 1, patience);

  if (pages_.count() <= 1 || (pages_.count() <= pages_needed_ && frames_since_clearing_ < patience))
    return;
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
