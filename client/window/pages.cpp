#include "client/window/pages.h"

namespace othismos {
namespace {

constexpr int white_side = 4;

}  // namespace

Sprite Pages::pack(const std::uint8_t* pixels, int width, int height) {
  // A page starts with anything in it, so each sprite brings its own clear border.
  const int wide = width + 2;
  const int high = height + 2;
  if (wide > side || high > side / 2) return {};
  Shelf* shelf = shelf_for(wide, high);
  if (!shelf) return {};
  const std::ptrdiff_t row = 4L * width;
  std::vector<std::uint8_t> bordered((row + 8) * high);
  for (int y = 0; y < height; ++y)
    std::copy_n(pixels + y * row, row, bordered.begin() + (y + 1) * (row + 8) + 4);
  const sf::Vector2i corner = shelf->pen;
  sf::Texture& page = pages_[used_ - 1];
  page.update(bordered.data(), wide, high, corner.x, corner.y);
  shelf->pen.x += wide;
  return {&page, {corner.x + 1, corner.y + 1, width, height}};
}

const sf::Texture& Pages::with_white(const sf::Texture* preferred) {
  if (used_ == 0) add_page();
  for (const sf::Texture& page : pages_) {
    if (&page == preferred) return page;
  }
  return pages_.front();
}

void Pages::clear() {
  used_ = 0;
  sealed_ = overflowed_ = false;
}

void Pages::add_page() {
  shelves_ = {{{white_side, 0}, white_side}};
  if (used_++ < std::ssize(pages_)) return;
  sf::Texture& page = pages_.emplace_back();
  page.create(side, side);
  page.setSmooth(true);
  const std::vector<std::uint8_t> ink(std::size_t{4} * white_side * white_side, 255);
  page.update(ink.data(), white_side, white_side, 0, 0);
}

Pages::Shelf* Pages::shelf_for(int width, int height) {
  if (used_ == 0) add_page();
  const int roomy = height + height / 4;
  for (Shelf& shelf : shelves_) {
    if (shelf.height >= height && shelf.height <= roomy + 4 && shelf.pen.x + width <= side)
      return &shelf;
  }
  const auto bottom = [&] { return shelves_.back().pen.y + shelves_.back().height; };
  if (bottom() + height > side) {
    if (count() == most) return nullptr;
    overflowed_ = sealed_;
    if (overflowed_) return nullptr;
    add_page();
  }
  shelves_.push_back({{0, bottom()}, height});
  return &shelves_.back();
}

}  // namespace othismos
