// othismos-rasteriser: turns SVG into pixels for the window. No reading of an SVG can tell all that
// it will cost, so it is drawn here, where the kernel ends one that takes too much time or memory.
#include <librsvg/rsvg.h>
#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <memory>
#include <vector>

#include "client/art/silhouette.h"
#include "shared/drawing_limits.h"

namespace othismos {
namespace {

using Bytes = std::vector<std::uint8_t>;

bool set_soft_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(most, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

bool set_limits(RasterSize size) {
  constexpr rlim_t base_memory = 128 << 20;
  constexpr int layers = 6;  // A translucent group or a mask is drawn on a copy of the picture.
  const itimerval time{.it_value = {.tv_sec = most_time_for_a_drawing.count()}};
  return set_soft_limit(RLIMIT_CORE, 0) &&
         set_soft_limit(RLIMIT_DATA, base_memory + layers * size.bytes()) &&
         setitimer(ITIMER_PROF, &time, nullptr) == 0;
}

// Shrunk to fit the limit.
RasterSize stated_size(RsvgHandle* svg) {
  double width = 0;
  double height = 0;
  rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height);
  if (!std::isfinite(width + height) || width <= 0 || height <= 0) return {1, 1};
  const double share = std::min(1.0, largest_stated_side / std::max(width, height));
  return {static_cast<std::uint32_t>(std::lround(width * share)),
          static_cast<std::uint32_t>(std::lround(height * share))};
}

RsvgRectangle viewport_for(RsvgHandle* svg, const RasterRequest& request) {
  RasterSize shape = request.shape.bytes() > 0 ? request.shape : stated_size(svg);
  if (shape.bytes() == 0) shape = request.size;
  return {0, 0, static_cast<double>(shape.width), static_cast<double>(shape.height)};
}

bool paint(RsvgHandle* svg, const RasterRequest& request, Bytes& pixels) {
  const RasterSize size = request.size;
  const int width = static_cast<int>(size.width);
  const int height = static_cast<int>(size.height);
  auto* surface = cairo_image_surface_create_for_data(pixels.data(), CAIRO_FORMAT_ARGB32, width,
                                                      height, 4 * width);
  auto* brush = cairo_create(surface);
  const RsvgRectangle viewport = viewport_for(svg, request);
  cairo_scale(brush, width / viewport.width, height / viewport.height);
  const bool painted = rsvg_handle_render_document(svg, brush, &viewport, nullptr);
  cairo_destroy(brush);
  cairo_surface_destroy(surface);
  // Cairo's order is blue, green, red.
  for (std::size_t at = 0; at < pixels.size(); at += 4) std::swap(pixels[at], pixels[at + 2]);
  return painted;
}

bool answer(const RasterRequest& request) {
  if (!set_limits(request.size)) return false;
  const std::clock_t start = std::clock();
  Bytes text(request.svg_bytes);
  if (std::fread(text.data(), 1, text.size(), stdin) != text.size()) return false;
  // With no base address, librsvg lets a drawing refer to no other file.
  const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg(
      rsvg_handle_new_from_data(text.data(), text.size(), nullptr), g_object_unref);
  Bytes pixels(request.size.bytes());
  if (!svg || (!pixels.empty() && !paint(svg.get(), request, pixels))) return false;
  Cutout made = request.finish.trim ? trimmed(pixels, request.size)
                                    : Cutout{{.size = request.size}, std::move(pixels)};
  if (request.finish.outline > 0) made = silhouette_of(made, request.finish.outline);
  const RasterReply reply{stated_size(svg.get()), made.area,
                          static_cast<std::uint32_t>(std::clock() - start)};
  std::fwrite(&reply, sizeof reply, 1, stdout);
  if (!made.pixels.empty()) std::fwrite(made.pixels.data(), 1, made.pixels.size(), stdout);
  return std::fflush(stdout) == 0;
}

}  // namespace
}  // namespace othismos

int main() {
  // Filters would start a thread for each core, and their stacks count against the memory.
  setenv("RAYON_NUM_THREADS", "1", 1);
  for (othismos::RasterRequest request; std::fread(&request, sizeof request, 1, stdin) == 1;) {
    if (!othismos::answer(request)) return 1;
  }
  return 0;
}
