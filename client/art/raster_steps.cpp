#include "client/art/raster_steps.h"

#include <algorithm>
#include <cmath>

namespace othismos {
namespace {

constexpr float steps_to_double = 6;
constexpr float longest_side = 8192;
// That is 64 MiB.
constexpr float most_pixels = 4096 * 4096;

float side_for(float pixels) {
  const float wanted = pixels > 1 ? std::min(std::round(pixels), longest_side) : 1;
  const float step = std::ceil(std::log2(wanted) * steps_to_double - 1e-3F);
  return std::max(wanted, std::floor(std::exp2(step / steps_to_double)));
}

}  // namespace

RasterSize step_for(float width, float height) {
  const float across = side_for(width);
  const float down = side_for(height);
  const float share = std::min(1.F, std::sqrt(most_pixels / (across * down)));
  return {static_cast<std::uint32_t>(across * share), static_cast<std::uint32_t>(down * share)};
}

float misfit(RasterSize version, RasterSize wanted) {
  const auto of_side = [](std::uint32_t has, std::uint32_t needs) {
    const float doublings = std::log2(static_cast<float>(has) / static_cast<float>(needs));
    return doublings < 0 ? -2 * doublings : doublings;
  };
  return of_side(version.width, wanted.width) + of_side(version.height, wanted.height);
}

}  // namespace othismos
