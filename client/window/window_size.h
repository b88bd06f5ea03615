// How large the window is, and how large what is in it.
#pragma once

#include "client/paint/theme.h"

namespace othismos {

// In pixels, for a desktop of that many. It leaves room for a title bar and a panel.
inline Point usual_window_size(Point desktop) {
  const float across = desktop.x / least_screen.x;
  const float down = desktop.y / least_screen.y;
  const float roomy = 0.8F * std::min(across, down);
  const float most = std::min(across, 0.9F * down);
  const Point size = least_screen * std::min(std::max(1.F, roomy), most);
  return {std::round(size.x), std::round(size.y)};
}

// `limit` is Preferences::scale.
inline float limited_pixels_per_unit(Point window, int limit) {
  // A window can be dragged down to nothing.
  const float free = std::max(pixels_per_unit(window), 0.1F);
  return limit == 0 ? free : std::min(free, ratio(std::max(100, limit), 100));
}

}  // namespace othismos
