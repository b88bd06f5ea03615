#include "client/art/silhouette.h"

#include <algorithm>
#include <cmath>

namespace othismos {

Cutout trimmed(const std::vector<std::uint8_t>& pixels, RasterSize size) {
  const int width = static_cast<int>(size.width);
  const int height = static_cast<int>(size.height);
  int left = width;
  int top = height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (pixels[4L * (y * width + x) + 3] == 0) continue;
      left = std::min(left, std::max(0, x - 1));
      top = std::min(top, std::max(0, y - 1));
      right = std::max(right, std::min(width, x + 2));
      bottom = std::min(height, y + 2);
    }
  }
  if (right <= left) return {{0, 0, {1, 1}}, std::vector<std::uint8_t>(4)};
  Cutout cutout{
      {left, top, {static_cast<unsigned>(right - left), static_cast<unsigned>(bottom - top)}}};
  for (int y = top; y < bottom; ++y) {
    const auto row = pixels.begin() + 4L * y * width;
    cutout.pixels.insert(cutout.pixels.end(), row + 4L * left, row + 4L * right);
  }
  return cutout;
}

// Each pixel at the shape's edge stamps a disc whose rim is soft by one pixel.
Cutout silhouette_of(const Cutout& cutout, float radius) {
  const int reach = static_cast<int>(std::ceil(radius));
  const int width = static_cast<int>(cutout.area.size.width);
  const int height = static_cast<int>(cutout.area.size.height);
  const int wide = width + 2 * reach;
  Cutout grown{{cutout.area.left - reach,
                cutout.area.top - reach,
                {static_cast<unsigned>(wide), static_cast<unsigned>(height + 2 * reach)}}};
  grown.pixels.resize(grown.area.size.bytes());
  const auto opacity = [&](int x, int y) -> int {
    const bool inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? cutout.pixels[4L * (y * width + x) + 3] : 0;
  };
  const auto stamp = [&](int x, int y, int span) {
    for (int down = -span; down <= span; ++down) {
      for (int across = -span; across <= span; ++across) {
        const float distance = std::sqrt(static_cast<float>(across * across + down * down));
        const float cover = std::clamp(radius + 1 - distance, 0.F, 1.F);
        const auto value = static_cast<std::uint8_t>(cover * static_cast<float>(opacity(x, y)));
        const auto pixel =
            grown.pixels.begin() + 4L * ((y + reach + down) * wide + x + reach + across);
        if (value > *pixel) std::fill_n(pixel, 4, value);
      }
    }
  };
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int faintest =
          std::min({opacity(x - 1, y), opacity(x + 1, y), opacity(x, y - 1), opacity(x, y + 1)});
      if (opacity(x, y) > 0) stamp(x, y, faintest < opacity(x, y) ? reach : 0);
    }
  }
  return grown;
}

}  // namespace othismos
