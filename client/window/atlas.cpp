#include "client/window/atlas.h"

#include <utility>

namespace othismos {

void Atlas::begin_frame(float scale) {
  drawings_.begin_frame();
  if (std::exchange(scale_, scale) == scale && !drawings_.out_of_room()) return;
  ++generation_;
  pages_.clear();
  glyphs_.clear();
  drawings_.start_again(scale);
}

const Atlas::Glyph& Atlas::glyph(char32_t letter, unsigned pixels, bool bold) {
  const auto [found, fresh] =
      glyphs_.try_emplace(std::uint64_t{letter} << 32U | pixels << 1U | (bold ? 1U : 0U));
  if (!fresh) return found->second;
  const Typeface::Letter made = typeface_.render(letter, pixels, bold);
  std::vector<std::uint8_t> white_ink;
  for (const std::uint8_t coverage : made.coverage) white_ink.insert(white_ink.end(), 4, coverage);
  return found->second = {
             white_ink.empty() ? Sprite{} : pages_.pack(white_ink.data(), made.width, made.height),
             sf::Vector2f(sf::Vector2i(made.left, made.top)), made.advance};
}

}  // namespace othismos
