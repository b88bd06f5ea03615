#include "client/paint/shaper.h"

#include <pango/pangocairo.h>

#include <span>
#include <stdexcept>
#include <unordered_map>

namespace othismos {

// NOLINTNEXTLINE(misc-use-internal-linkage): Shaper::Fonts, which the header names, holds one.
struct Unref {
  void operator()(void* object) const { g_object_unref(object); }
};
template <typename Object>
using Owned = std::unique_ptr<Object, Unref>;

namespace {

constexpr const char* typeface = "Linux Biolinum O";
// In shares of the size. They are the same for every script, so that no line jumps.
constexpr float line_pitch = 1.2F;
constexpr float baseline_depth = 0.9F;
// A stack of marks ends this far outside its line.
constexpr float most_overhang = 0.3F;

int rounded(float value) { return static_cast<int>(std::lround(value)); }
int to_pango(float pixels) { return rounded(std::clamp(pixels, -1e6F, 1e6F) * PANGO_SCALE); }
float from_pango(int length) { return ratio(length, PANGO_SCALE); }

std::vector<PangoGlyphItem*> runs_of(const PangoLayoutLine& line) {
  std::vector<PangoGlyphItem*> runs;
  for (GSList* run = line.runs; run; run = run->next)
    runs.push_back(static_cast<PangoGlyphItem*>(run->data));
  return runs;
}

std::vector<PangoLayoutLine*> lines_of(PangoLayout* layout) {
  std::vector<PangoLayoutLine*> lines;
  for (GSList* line = pango_layout_get_lines_readonly(layout); line; line = line->next)
    lines.push_back(static_cast<PangoLayoutLine*>(line->data));
  return lines;
}

int width_of(const PangoLayoutLine& line) {
  int width = 0;
  for (const PangoGlyphItem* run : runs_of(line))
    width += pango_glyph_string_get_width(run->glyphs);
  return width;
}

int longest_word_in(PangoLayout* layout) {
  int count = 0;
  const PangoLogAttr* places = pango_layout_get_log_attrs_readonly(layout, &count);
  const char* text = pango_layout_get_text(layout);
  std::vector<int> widths(count);
  for (const PangoLayoutLine* line : lines_of(layout)) {
    for (PangoGlyphItem* run : runs_of(*line))
      pango_glyph_item_get_logical_widths(run, text,
                                          &widths[g_utf8_strlen(text, run->item->offset)]);
  }
  int longest = 0;
  int word = 0;
  for (int at = 0; at < count; ++at) {
    word = (places[at].is_line_break ? 0 : word) + widths[at];
    if (!places[at].is_white) longest = std::max(longest, word);
  }
  return longest;
}

bool strays(PangoFont* font, const PangoGlyphInfo& glyph, float pixels) {
  if (glyph.geometry.y_offset == 0 && glyph.geometry.x_offset == 0) return false;
  PangoRectangle ink;
  pango_font_get_glyph_extents(font, glyph.glyph, &ink, nullptr);
  const float top = baseline_depth + from_pango(glyph.geometry.y_offset + ink.y) / pixels;
  return top < -most_overhang ||
         top + from_pango(ink.height) / pixels > line_pitch + most_overhang ||
         std::abs(from_pango(glyph.geometry.x_offset)) > 2 * pixels;
}

void paint_glyph(PangoFont* font, GlyphId glyph, GlyphImage& image) {
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      image.pixels.data(), CAIRO_FORMAT_ARGB32, image.width, image.height, 4 * image.width);
  cairo_t* brush = cairo_create(surface);
  PangoGlyphInfo info{.glyph = glyph.index};
  int cluster = 0;
  PangoGlyphString one{1, &info, &cluster};
  cairo_set_source_rgb(brush, 1, 1, 1);
  cairo_move_to(brush, static_cast<double>(glyph.phase) / GlyphId::phases - image.left, -image.top);
  if (glyph.coloured) {
    pango_cairo_show_glyph_string(brush, font, &one);
  } else {
    // As a path, since cairo before 1.18 shows a glyph only at a whole pixel.
    pango_cairo_glyph_string_path(brush, font, &one);
    cairo_fill(brush);
  }
  cairo_destroy(brush);
  cairo_surface_destroy(surface);
}

// Blending is not in linear light, which would leave pale letters on the dark glaze too thin.
std::uint8_t thickened(std::uint8_t coverage) {
  return static_cast<std::uint8_t>(rounded(255 * std::pow(ratio(coverage, 255), 0.8F)));
}

}  // namespace

class Shaper::Fonts {
 public:
  Fonts() : context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
    // Fitted to the pixels in height only, so that the spacing stays even.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    // Fontconfig would give some other font in its place, without a word.
    if (!pango_font_map_get_family(pango_cairo_font_map_get_default(), typeface))
      throw std::runtime_error(
          "The typeface Linux Biolinum is missing: install fonts-linuxlibertine.");
  }

  Owned<PangoLayout> layout(const std::string& text, const Setting& setting) {
    const std::string safe = printable(text, !setting.one_line);
    pango_context_set_base_dir(
        context_.get(), runs_right_to_left(safe) ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    Owned<PangoLayout> made(pango_layout_new(context_.get()));
    // Pango's own guess at the direction looks inside isolates.
    pango_layout_set_auto_dir(made.get(), FALSE);
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family_static(font, typeface);
    pango_font_description_set_weight(font, setting.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, to_pango(setting.size));
    pango_layout_set_font_description(made.get(), font);
    pango_font_description_free(font);
    PangoAttrList* attributes = pango_attr_list_new();
    // One would be taken for a part of an address or an invite.
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    if (setting.spacing != 0)
      pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(to_pango(setting.spacing)));
    pango_layout_set_attributes(made.get(), attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_text(made.get(), safe.data(), static_cast<int>(safe.size()));
    return made;
  }

  // `pen` is in Pango's units, and the baseline in pixels.
  void place(const PangoGlyphItem& run, int& pen, int baseline, float pixels, SetText& set) {
    PangoFont* font = run.item->analysis.font;
    for (int at = 0; at < run.glyphs->num_glyphs; ++at) {
      const PangoGlyphInfo& glyph = run.glyphs->glyphs[at];
      const int phases = rounded(from_pango(pen + glyph.geometry.x_offset) * GlyphId::phases);
      pen += glyph.geometry.width;
      if (!font || glyph.glyph == PANGO_GLYPH_EMPTY || strays(font, glyph, pixels)) continue;
      if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) ++set.missing;
      const int whole = static_cast<int>(std::floor(ratio(phases, GlyphId::phases)));
      const auto phase = static_cast<std::uint8_t>(phases - whole * GlyphId::phases);
      set.glyphs.push_back(
          {{glyph.glyph, number_of(font), phase, glyph.attr.is_color != 0},
           whole,
           baseline + rounded(from_pango(glyph.geometry.y_offset)),
           static_cast<std::uint32_t>(run.item->offset + run.glyphs->log_clusters[at])});
    }
  }

  PangoFont* font(std::uint16_t number) const { return used_.at(number).get(); }

 private:
  std::uint16_t number_of(PangoFont* font) {
    const auto [found, fresh] =
        numbers_.try_emplace(font, static_cast<std::uint16_t>(used_.size()));
    if (fresh) used_.emplace_back(static_cast<PangoFont*>(g_object_ref(font)));
    return found->second;
  }

  Owned<PangoContext> context_;
  std::vector<Owned<PangoFont>> used_;
  std::unordered_map<PangoFont*, std::uint16_t> numbers_;
};

Shaper::Shaper() : fonts_(std::make_unique<Fonts>()) {}
Shaper::~Shaper() = default;

SetText Shaper::set(const std::string& text, const Setting& setting, const SetText* natural) {
  const float room = setting.width + width_slack;
  const auto layout = fonts_->layout(text, setting);
  const bool words_fit = natural && natural->longest_word <= room;
  if (natural) {
    pango_layout_set_width(layout.get(), to_pango(room));
    pango_layout_set_wrap(layout.get(), words_fit ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
    if (setting.one_line) pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
  }
  const auto lines = lines_of(layout.get());
  int widest = 0;
  for (const PangoLayoutLine* line : lines) widest = std::max(widest, width_of(*line));

  const float pixels = setting.size;
  const int pitch = rounded(pixels * line_pitch);
  const int width = natural ? to_pango(setting.width) : widest;
  SetText set;
  for (const PangoLayoutLine* line : lines) {
    int pen = (width - width_of(*line)) / 2 * static_cast<int>(setting.align);
    const int baseline = set.lines++ * pitch + rounded(pixels * baseline_depth);
    for (const PangoGlyphItem* run : runs_of(*line))
      fonts_->place(*run, pen, baseline, pixels, set);
  }
  set.size = Point(from_pango(widest), set.lines * pitch);
  // A word that ends a line is not kerned against its space, and so may be a hair wider.
  if (words_fit) set.size.x = std::min(set.size.x, setting.width);
  set.longest_word = natural ? natural->longest_word
                             : std::min(set.size.x, from_pango(longest_word_in(layout.get())));
  set.shortened = pango_layout_is_ellipsized(layout.get());
  return set;
}

std::vector<CaretStop> Shaper::caret_stops(const std::string& text, float size) {
  const auto layout = fonts_->layout(text, {.size = size, .one_line = true});
  std::vector<CaretStop> stops;
  for (const ClusterEdge& edge : cluster_edges(pango_layout_get_text(layout.get()))) {
    PangoRectangle caret;
    PangoRectangle cluster;
    pango_layout_get_cursor_pos(layout.get(), static_cast<int>(edge.byte), &caret, nullptr);
    pango_layout_index_to_pos(layout.get(), static_cast<int>(edge.byte), &cluster);
    const float from = from_pango(cluster.x);
    const float to = from_pango(cluster.x + cluster.width);
    stops.push_back({edge.byte, from_pango(caret.x), std::min(from, to), std::max(from, to)});
  }
  return stops;
}

GlyphImage Shaper::render(GlyphId glyph) const {
  PangoFont* font = fonts_->font(glyph.font);
  PangoRectangle ink;
  pango_font_get_glyph_extents(font, glyph.index, &ink, nullptr);
  if (ink.width <= 0 || ink.height <= 0) return {};
  pango_extents_to_pixels(&ink, nullptr);
  // With room for the hinting and the phase.
  GlyphImage image{ink.x - 1, ink.y - 1, ink.width + 3, ink.height + 2};
  image.pixels.resize(std::size_t{4} * image.width * image.height);
  paint_glyph(font, glyph, image);
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    const std::span pixel(&image.pixels[at], 4);
    if (glyph.coloured) {
      std::swap(pixel[0], pixel[2]);  // Cairo's order is blue, green, red.
    } else if (pixel[3] != 0) {
      std::ranges::fill(pixel, thickened(pixel[3]));
    }
  }
  return image;
}

}  // namespace othismos
