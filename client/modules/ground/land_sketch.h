// Writes SVG quickly, in as few elements as it can: the rasteriser's time goes by their number.
#pragma once

#include <string>

#include "client/modules/ground/land_mask.h"

namespace othismos {

// Any number of shapes that will be painted alike.
class LandPath {
 public:
  LandPath() = default;
  // The loops with their corners rounded.
  explicit LandPath(const std::vector<LandLoop>& loops, Point shift = {});

  LandPath& move(Point to) { return put('M', to); }
  LandPath& line(Point to) { return put('L', to); }
  LandPath& curve(Point pull, Point to) { return put('Q', pull).put(' ', to); }
  // Path commands that are relative to the last point.
  LandPath& then(std::string_view commands);

  void polygon(const LandLoop& corners, Point shift = {});
  void rounded(const LandLoop& corners, Point shift = {});
  void box(Box box);
  void oval(Point centre, Point radii);
  void tuft(Point at, float size);
  void stone(Point at, float size, float luck);
  // A run of the Greek key from that corner, with so many hooks.
  void meander(Point corner, Point along, Point across, int hooks);

  const std::string& text() const { return text_; }

 private:
  LandPath& put(char command, Point point);
  void put(float number);

  std::string text_;
};

class LandSketch {
 public:
  explicit LandSketch(Box view);

  void fill(const LandPath& path, Colour colour) { shape(path, colour, {}, 0); }
  void stroke(const LandPath& path, Colour line, float width) { shape(path, {0, 0}, line, width); }
  void shape(const LandPath& path, Colour colour, Colour line, float width);
  // What `paint` adds shows only within the path.
  void clipped(const LandPath& path, const auto& paint) {
    begin_clip(path);
    paint();
    text_ += "</g>";
  }

  std::string finished() && { return std::move(text_) + "</svg>"; }

 private:
  void begin_clip(const LandPath& path);

  std::string text_;
  int clips_ = 0;
};

}  // namespace othismos
