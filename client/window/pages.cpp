#include "client/window/pages.h"

#include <utility>

namespace othismos {

const sf::Texture& Pages::any() {
  if (pages_.empty()) add_page();
  return pages_.front();
}

void Pages::add_page() {
  sf::Texture& page = pages_.emplace_back();
  page.create(side, side);
  page.setSmooth(true);
  page.update(std::vector<std::uint8_t>(std::size_t{4} * 4 * 4, 255).data(), 4, 4, 0, 0);
  pen_ = {4 + gutter, gutter};
  shelf_height_ = 4;
}

Sprite Pages::pack(const std::uint8_t* pixels, int width, int height) {
  if (pen_.x + width + gutter > side) {
    pen_ = {gutter, pen_.y + std::exchange(shelf_height_, 0) + gutter};
  }
  if (pages_.empty() || pen_.y + height + gutter > side) add_page();
  // A page starts with anything in it, so each sprite brings its own clear border.
  const std::ptrdiff_t row = 4L * width;
  std::vector<std::uint8_t> bordered((row + 8) * (height + 2));
  for (int y = 0; y < height; ++y)
    std::copy_n(pixels + y * row, row, bordered.begin() + (y + 1) * (row + 8) + 4);
  pages_.back().update(bordered.data(), width + 2, height + 2, pen_.x - 1, pen_.y - 1);
  const Sprite sprite{&pages_.back(), sf::FloatRect(sf::IntRect(pen_, {width, height}))};
  pen_.x += width + gutter;
  shelf_height_ = std::max(shelf_height_, height);
  return sprite;
}

}  // namespace othismos
