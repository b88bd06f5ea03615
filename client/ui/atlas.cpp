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

constexpr int page_side = 2048;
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
  if (std::exchange(sources_[name], svg) == svg) return;
  render(name, svg);
  if (!name.starts_with("figures/")) return;
  render(red_figure(name), sources_[red_figure(name)] = reversed(svg));
}

void Atlas::set_scale(float scale) {
  // The widest drawing must still fit a page.
  const float wanted = std::clamp(scale, 1.F, 3.F);
  if (std::exchange(scale_, wanted) == wanted) return;
  pages_.clear();
  for (const auto& [name, svg] : sources_) render(name, svg);
}

const Atlas::Sprite* Atlas::find(const std::string& name, float width) const {
  const auto found = sprites_.find(name);
  if (found == sprites_.end()) return nullptr;
  for (const Sprite& sprite : found->second) {
    if (sprite.pixels.width + 1 >= width) return &sprite;
  }
  return &found->second.back();
}

void Atlas::render(const std::string& name, const std::string& svg) {
  sprites_.erase(name);
  const Svg drawing = parse(svg);
  if (!drawing) return fmt::print(stderr, "The drawing {:?} is not SVG, and is left out.\n", name);
  for (const sf::Vector2f size : sizes_for(name, drawing.get())) {
    const auto side = [&](float units) {
      return std::clamp(static_cast<int>(std::lround(units * scale_)), 1, page_side - 2 * gutter);
    };
    const auto pixels = rasterise(drawing.get(), side(size.x), side(size.y));
    sprites_[name].push_back(pack(pixels.data(), side(size.x), side(size.y)));
  }
}

Atlas::Sprite Atlas::pack(const std::uint8_t* pixels, int width, int height) {
  if (pen_.x + width + gutter > page_side) {
    pen_ = {gutter, pen_.y + std::exchange(shelf_height_, 0) + gutter};
  }
  if (pages_.empty() || pen_.y + height + gutter > page_side) {
    sf::Texture& page = pages_.emplace_back();
    page.create(page_side, page_side);
    page.update(std::vector<std::uint8_t>(std::size_t{4} * page_side * page_side).data());
    page.setSmooth(true);
    pen_ = {gutter, gutter};
    shelf_height_ = 0;
  }
  pages_.back().update(pixels, width, height, pen_.x, pen_.y);
  const Sprite sprite{&pages_.back(), sf::FloatRect(sf::IntRect(pen_, {width, height}))};
  pen_.x += width + gutter;
  shelf_height_ = std::max(shelf_height_, height);
  return sprite;
}

}  // namespace othismos
