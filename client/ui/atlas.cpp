#include "client/ui/atlas.h"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <cmath>
#include <fstream>
#include <memory>
#include <regex>
#include <utility>

namespace othismos {
namespace {

constexpr int page_side = 4096;
constexpr int gutter = 2;

using Svg = std::unique_ptr<RsvgHandle, decltype(&g_object_unref)>;

// With no base address, librsvg lets a drawing refer to no other file.
Svg parse(const std::string& svg) {
  const auto* bytes = reinterpret_cast<const guint8*>(svg.data());
  return {rsvg_handle_new_from_data(bytes, svg.size(), nullptr), g_object_unref};
}

std::vector<std::uint8_t> rasterise(RsvgHandle* svg, int width, int height) {
  std::vector<std::uint8_t> pixels(std::size_t{4} * width * height);
  auto* surface = cairo_image_surface_create_for_data(pixels.data(), CAIRO_FORMAT_ARGB32, width,
                                                      height, 4 * width);
  auto* brush = cairo_create(surface);
  const RsvgRectangle viewport{0, 0, static_cast<double>(width), static_cast<double>(height)};
  rsvg_handle_render_document(svg, brush, &viewport, nullptr);
  cairo_destroy(brush);
  cairo_surface_destroy(surface);
  // Cairo's order is blue, green, red.
  for (std::size_t at = 0; at < pixels.size(); at += 4) std::swap(pixels[at], pixels[at + 2]);
  return pixels;
}

// The sizes at which the screens show a drawing: shrinking one by more than half frays its lines.
std::vector<sf::Vector2f> sizes_for(const std::string& name, RsvgHandle* svg) {
  if (name.starts_with("figures/")) return {{54, 54}, {88, 88}, {176, 176}};
  if (name.starts_with("worlds/")) return {{896, 576}};
  if (name.find('/') != std::string::npos) return {{30, 30}, {64, 64}};
  double width = 0;
  double height = 0;
  rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height);
  const sf::Vector2f own(sf::Vector2<double>(width, height));
  return {own * 0.5F, own};
}

// The painters' own reversal: the glaze becomes bare clay, and the scratched lines glaze.
std::string reversed(const std::string& svg) {
  const std::regex glaze("#1A1310", std::regex::icase);
  const std::regex incision("#F0C48E", std::regex::icase);
  return std::regex_replace(std::regex_replace(svg, glaze, "#E58B4A"), incision, "#1A1310");
}

}  // namespace

void Atlas::add_folder(const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".svg") continue;
    std::ifstream file(entry.path());
    add(entry.path().lexically_relative(folder).replace_extension(),
        {std::istreambuf_iterator<char>(file), {}});
  }
}

void Atlas::add(const std::string& name, const std::string& svg) {
  if (drawings_[name].svg == svg) return;
  drawings_[name] = {svg};
  // The largest take longest, so they are the ones to have ready.
  undrawn_.insert(name.starts_with("worlds/") ? undrawn_.begin() : undrawn_.end(), name);
  if (!name.starts_with("figures/")) return;
  drawings_[red_figure(name)] = {svg, true};
  undrawn_.push_back(red_figure(name));
}

void Atlas::set_scale(float scale) {
  if (std::exchange(scale_, scale) == scale) return;
  ++generation_;
  pages_.clear();
  glyphs_.clear();
  undrawn_.clear();
  for (auto& [name, drawing] : drawings_) {
    drawing.versions.reset();
    undrawn_.push_back(name);
  }
}

bool Atlas::draw_ahead() {
  if (undrawn_.empty()) return false;
  Drawing& drawing = drawings_.at(undrawn_.front());
  for (Version& version : versions_of(undrawn_.front(), drawing)) sprite_of(drawing, version);
  undrawn_.pop_front();
  return true;
}

const Atlas::Sprite* Atlas::find(const std::string& name, float width) {
  const auto found = drawings_.find(name);
  if (found == drawings_.end()) return nullptr;
  std::vector<Version>& versions = versions_of(name, found->second);
  for (Version& version : versions) {
    if (static_cast<float>(version.size.x + 1) >= width || &version == &versions.back())
      return &sprite_of(found->second, version);
  }
  return nullptr;
}

const Atlas::Glyph& Atlas::glyph(char32_t letter, unsigned pixels, bool bold) {
  const auto [found, fresh] =
      glyphs_.try_emplace(std::uint64_t{letter} << 32U | pixels << 1U | (bold ? 1U : 0U));
  if (!fresh) return found->second;
  const Typeface::Letter made = typeface_.render(letter, pixels, bold);
  std::vector<std::uint8_t> white_ink;
  for (const std::uint8_t coverage : made.coverage) white_ink.insert(white_ink.end(), 4, coverage);
  return found->second = {
             white_ink.empty() ? Sprite{} : pack(white_ink.data(), made.width, made.height),
             sf::Vector2f(sf::Vector2i(made.left, made.top)), made.advance};
}

const sf::Texture& Atlas::any_page() {
  if (pages_.empty()) add_page();
  return pages_.front();
}

std::vector<Atlas::Version>& Atlas::versions_of(const std::string& name, Drawing& drawing) const {
  if (drawing.versions) return *drawing.versions;
  std::vector<Version>& versions = drawing.versions.emplace();
  const Svg parsed = parse(drawing.svg);
  if (!parsed) fmt::print(stderr, "The drawing {:?} is not SVG, and is left out.\n", name);
  const auto side = [&](float units) {
    return std::clamp(static_cast<int>(std::lround(units * std::max(1.F, scale_))), 1,
                      page_side - 4 * gutter);
  };
  for (const sf::Vector2f size :
       parsed ? sizes_for(name, parsed.get()) : std::vector<sf::Vector2f>())
    versions.push_back({{side(size.x), side(size.y)}});
  return versions;
}

const Atlas::Sprite& Atlas::sprite_of(const Drawing& drawing, Version& version) {
  if (version.sprite) return *version.sprite;
  const auto pixels = rasterise(parse(drawing.red ? reversed(drawing.svg) : drawing.svg).get(),
                                version.size.x, version.size.y);
  return version.sprite.emplace(pack(pixels.data(), version.size.x, version.size.y));
}

void Atlas::add_page() {
  sf::Texture& page = pages_.emplace_back();
  page.create(page_side, page_side);
  page.setSmooth(true);
  page.update(std::vector<std::uint8_t>(std::size_t{4} * 4 * 4, 255).data(), 4, 4, 0, 0);
  pen_ = {4 + gutter, gutter};
  shelf_height_ = 4;
}

Atlas::Sprite Atlas::pack(const std::uint8_t* pixels, int width, int height) {
  if (pen_.x + width + gutter > page_side) {
    pen_ = {gutter, pen_.y + std::exchange(shelf_height_, 0) + gutter};
  }
  if (pages_.empty() || pen_.y + height + gutter > page_side) add_page();
  // A page starts with anything in it, so each sprite brings its own clear border.
  const std::ptrdiff_t row = 4L * width;
  std::vector<std::uint8_t> bordered((row + 8) * (height + 2));
  for (int y = 0; y < height; ++y)
    std::copy_n(pixels + y * row, row, bordered.begin() + (y + 1) * (row + 8) + 4);
  pages_.back().update(bordered.data(), width + 2, height + 2, pen_.x - 1, pen_.y - 1);
  const Sprite sprite{&pages_.back(), sf::FloatRect(sf::IntRect(pen_, {width, height}))};
  pen_.x += width + gutter;
  shelf_height_ = std::max(shelf_height_, height);
  return sprite;
}

}  // namespace othismos
