// What the window and othismos-rasteriser say to each other. Both are of one build, on one machine,
// so the structs go as they lie in memory.
#pragma once

#include <chrono>
#include <cstdint>

namespace othismos {

// Of the processor's time, so that a busy machine loses no drawing.
constexpr std::chrono::seconds most_time_for_a_drawing(2);

struct RasterSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  std::size_t bytes() const { return std::size_t{4} * width * height; }
  bool operator==(const RasterSize&) const = default;
};

// The SVG follows. With no size, only the size that it states is wanted.
struct RasterRequest {
  RasterSize size;
  // The drawing is fitted into this shape, which is then stretched to the size. With none, it is
  // stretched from the shape that it states.
  RasterSize shape;
  std::uint32_t svg_bytes = 0;
};

// The pixels follow: red, green, blue and opacity, premultiplied. A drawing that can't be drawn
// gets no reply, as the process ends.
struct RasterReply {
  RasterSize stated;
  std::uint32_t microseconds = 0;  // Of the processor's time.
};

}  // namespace othismos
