// A canvas for figures that needs no window, and is saved as a PNG file.
#pragma once

#include <cairo.h>

#include <map>
#include <memory>

#include "client/art/art_files.h"
#include "client/art/rasteriser.h"
#include "client/paint/canvas.h"

namespace othismos {

class CairoCanvas : public Canvas {
 public:
  // A unit is a pixel.
  CairoCanvas(Typesetter& typesetter, ArtFiles files, Point size);

  using Canvas::draw;
  void fill(Box box, Colour colour) override;
  void triangle(Point a, Point b, Point c, Colour colour) override;
  void draw(const std::string& drawing, Box box, const Look& look) override;
  // Of a tint, these use the colour for a silhouette, and otherwise only the opacity.
  void place(const std::string& drawing, Box box, const Affine& pose, Colour tint) override;
  void place(const Made& made, Box box, const Affine& pose, Colour tint) override;
  bool prepare(const Made& /*made*/, Point /*size*/) override { return true; }
  void write(const SetText& text, Point corner, Colour colour) override;

  // Throws std::runtime_error.
  void save(const std::string& file) const;

 private:
  void clip_changed() override;
  void use(Colour colour);
  Rasteriser::Result& rasterised(const Made& made, RasterSize size);
  // Through its opacity alone if `as_mask`.
  void paint_pixels(std::uint8_t* pixels, RasterArea area, Colour tint, bool as_mask);

  ArtFiles files_;
  Rasteriser rasteriser_;
  std::map<std::uint64_t, Rasteriser::Result> drawn_;
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> brush_;
};

}  // namespace othismos
