#include "client/sheet/cairo_canvas.h"

#include "client/paint/digest.h"

namespace othismos {

CairoCanvas::CairoCanvas(Typesetter& typesetter, ArtFiles files, Point size)
    : Canvas(typesetter),
      files_(std::move(files)),
      surface_(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(size.x),
                                          static_cast<int>(size.y)),
               cairo_surface_destroy),
      brush_(cairo_create(surface_.get()), cairo_destroy) {}

void CairoCanvas::fill(Box box, Colour colour) {
  use(colour);
  cairo_rectangle(brush_.get(), box.x, box.y, box.width, box.height);
  cairo_fill(brush_.get());
}

void CairoCanvas::triangle(Point a, Point b, Point c, Colour colour) {
  use(colour);
  for (const Point corner : {a, b, c}) cairo_line_to(brush_.get(), corner.x, corner.y);
  cairo_fill(brush_.get());
}

void CairoCanvas::draw(const std::string& drawing, Box box, const Look& look) {
  place(drawing, box, look.pose_about(box.centre()), look.tint);
}

void CairoCanvas::place(const std::string& drawing, Box box, const Affine& pose, Colour tint) {
  place({digest(drawing), [&] { return std::string(files_[drawing]); }}, box, pose, tint);
}

void CairoCanvas::place(const Made& made, Box box, const Affine& pose, Colour tint) {
  const RasterSize size{static_cast<unsigned>(std::ceil(box.width)),
                        static_cast<unsigned>(std::ceil(box.height))};
  Rasteriser::Result& result = rasterised(made, size);
  const Affine all =
      pose * Affine::moving({box.x, box.y}) *
      Affine::stretching({ratio(box.width, size.width), ratio(box.height, size.height)});
  // Cairo would draw nothing more after a matrix that has no inverse.
  const bool flattened = std::abs(all.across.x * all.down.y - all.across.y * all.down.x) < 1e-4F;
  if (result.pixels.empty() || flattened) return;
  const cairo_matrix_t matrix{all.across.x, all.across.y, all.down.x,
                              all.down.y,   all.shift.x,  all.shift.y};
  cairo_set_matrix(brush_.get(), &matrix);
  paint_pixels(result.pixels.data(), result.area, tint, made.outline > 0);
  cairo_identity_matrix(brush_.get());
}

void CairoCanvas::write(const SetText& text, Point corner, Colour colour) {
  for (const SetGlyph& glyph : text.glyphs) {
    GlyphImage image = typesetter().render(glyph.id);
    const Point at = corner + Point(glyph.x + image.left, glyph.y + image.top);
    const RasterSize size{static_cast<unsigned>(image.width), static_cast<unsigned>(image.height)};
    if (!image.pixels.empty())
      paint_pixels(image.pixels.data(), {static_cast<int>(at.x), static_cast<int>(at.y), size},
                   colour, true);
  }
}

void CairoCanvas::save(const std::string& file) const {
  const cairo_status_t status = cairo_surface_write_to_png(surface_.get(), file.c_str());
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error("Can't save " + file + ": " + cairo_status_to_string(status));
}

void CairoCanvas::clip_changed() {
  cairo_reset_clip(brush_.get());
  cairo_rectangle(brush_.get(), clip().x, clip().y, clip().width, clip().height);
  cairo_clip(brush_.get());
}

void CairoCanvas::use(Colour colour) {
  const auto channel = [&](unsigned shift) { return ratio(colour.rgb >> shift & 0xFFU, 255); };
  cairo_set_source_rgba(brush_.get(), channel(16), channel(8), channel(0), colour.opacity);
}

Rasteriser::Result& CairoCanvas::rasterised(const Made& made, RasterSize size) {
  const auto [place, fresh] = drawn_.try_emplace(digest(made.key, size.width, size.height));
  Rasteriser::Result& result = place->second;
  if (!fresh) return result;
  rasteriser_.begin(made.svg(), size, size, {true, made.outline * static_cast<float>(size.width)});
  result = rasteriser_.await(Rasteriser::Deadline::clock::now() + std::chrono::minutes(1))
               .value_or(Rasteriser::Result());
  // Cairo's order is blue, green, red.
  for (std::size_t at = 0; at < result.pixels.size(); at += 4)
    std::swap(result.pixels[at], result.pixels[at + 2]);
  return result;
}

void CairoCanvas::paint_pixels(std::uint8_t* pixels, RasterArea area, Colour tint, bool as_mask) {
  const int width = static_cast<int>(area.size.width);
  auto* picture = cairo_image_surface_create_for_data(
      pixels, CAIRO_FORMAT_ARGB32, width, static_cast<int>(area.size.height), 4 * width);
  if (as_mask) {
    use(tint);
    cairo_mask_surface(brush_.get(), picture, area.left, area.top);
  } else {
    cairo_set_source_surface(brush_.get(), picture, area.left, area.top);
    cairo_paint_with_alpha(brush_.get(), tint.opacity);
  }
  cairo_surface_destroy(picture);
}

}  // namespace othismos
