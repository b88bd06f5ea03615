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

// It may reach beyond the picture.
struct RasterArea {
  int left = 0;
  int top = 0;
  RasterSize size;
};

struct RasterFinish {
  bool trim = false;
  float outline = 0;  // Above 0: its silhouette, grown by that many pixels.
};

// The SVG follows. With no size, only the size that it states is wanted.
struct RasterRequest {
  RasterSize size;
  // The drawing is fitted into this shape, which is then stretched to the size. With none, it is
  // stretched from the shape that it states.
  RasterSize shape;
  RasterFinish finish;
  std::uint32_t svg_bytes = 0;
};

// The pixels follow: red, green, blue and opacity, premultiplied. A drawing that can't be drawn
// gets no reply, as the process ends.
struct RasterReply {
  RasterSize stated;
  RasterArea area;                 // That the pixels are of.
  std::uint32_t microseconds = 0;  // Of the processor's time.
};

}  // namespace othismos
