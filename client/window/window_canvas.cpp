#include "client/window/window_canvas.h"

#include <numbers>

namespace othismos {
namespace {

using Quad = std::array<sf::Vertex, 4>;

// Software drawing is much faster with no texture, which is worth a few more draw calls.
constexpr float least_untextured_pixels = 16'000;
constexpr std::size_t most_batches_for_untextured = 16;

// Premultiplied by its opacity, as the atlas's pixels are.
sf::Color to_sfml(Colour colour) {
  const auto channel = [&](unsigned shift) {
    return static_cast<sf::Uint8>(static_cast<float>((colour.rgb >> shift) & 0xFFU) *
                                  colour.opacity);
  };
  return {channel(16), channel(8), channel(0), static_cast<sf::Uint8>(255 * colour.opacity)};
}

Quad quad_of(Box box, sf::Color tint, Box source) {
  return {{{{box.x, box.y}, tint, {source.x, source.y}},
           {{box.right(), box.y}, tint, {source.right(), source.y}},
           {{box.right(), box.bottom()}, tint, {source.right(), source.bottom()}},
           {{box.x, box.bottom()}, tint, {source.x, source.bottom()}}}};
}

Box bounds_of(std::span<const sf::Vertex> polygon) {
  sf::Vector2f least = polygon.front().position;
  sf::Vector2f most = least;
  for (const sf::Vertex& corner : polygon) {
    least = {std::min(least.x, corner.position.x), std::min(least.y, corner.position.y)};
    most = {std::max(most.x, corner.position.x), std::max(most.y, corner.position.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

bool lies_outside(Box box, Box visible) {
  return box.x >= visible.right() || box.right() <= visible.x || box.y >= visible.bottom() ||
         box.bottom() <= visible.y;
}

// The part of a convex polygon where `depth` is not negative.
std::vector<sf::Vertex> cut_off(std::span<const sf::Vertex> polygon, const auto& depth) {
  std::vector<sf::Vertex> kept;
  for (std::size_t at = 0; at < polygon.size(); ++at) {
    const sf::Vertex& from = polygon[at];
    const sf::Vertex& to = polygon[(at + 1) % polygon.size()];
    const float here = depth(from.position);
    const float there = depth(to.position);
    if (here >= 0) kept.push_back(from);
    if ((here >= 0) == (there >= 0)) continue;
    const float share = here / (here - there);
    kept.emplace_back(from.position + (to.position - from.position) * share, from.color,
                      from.texCoords + (to.texCoords - from.texCoords) * share);
  }
  return kept;
}

std::vector<sf::Vertex> clipped_to(std::span<const sf::Vertex> polygon, Box box) {
  auto kept = cut_off(polygon, [&](sf::Vector2f at) { return at.x - box.x; });
  kept = cut_off(kept, [&](sf::Vector2f at) { return box.right() - at.x; });
  kept = cut_off(kept, [&](sf::Vector2f at) { return at.y - box.y; });
  return cut_off(kept, [&](sf::Vector2f at) { return box.bottom() - at.y; });
}

}  // namespace

void WindowCanvas::begin(float pixels_per_unit) {
  scale_ = pixels_per_unit;
  atlas_.begin_frame(scale_);
  std::swap(picture_, last_);
  picture_.vertices.clear();
  picture_.batches.clear();
  picture_.backdrop = to_sfml(palette::glaze);
  picture_.size = target_.getSize();
  picture_.generation = atlas_.generation();
  clip_changed();
}

bool WindowCanvas::changed() const {
  const auto same = [](const sf::Vertex& a, const sf::Vertex& b) {
    return a.position == b.position && a.texCoords == b.texCoords && a.color == b.color;
  };
  return picture_.generation != last_.generation || picture_.size != last_.size ||
         picture_.backdrop != last_.backdrop || picture_.batches != last_.batches ||
         !std::ranges::equal(picture_.vertices, last_.vertices, same);
}

int WindowCanvas::show() const {
  target_.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target_.getSize()))));
  target_.clear(picture_.backdrop);
  sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
  const auto& batches = picture_.batches;
  for (auto batch = batches.begin(); batch != batches.end(); ++batch) {
    const std::size_t end = batch + 1 == batches.end() ? picture_.vertices.size() : batch[1].first;
    states.texture = batch->page;
    target_.draw(&picture_.vertices[batch->first], end - batch->first, sf::Triangles, states);
  }
  return static_cast<int>(batches.size());
}

void WindowCanvas::fill(Box box, Colour colour) {
  if (box.width <= 0 || box.height <= 0 || colour.opacity <= 0) return;
  Box pixels = snapped(box);
  // A fine rule must not vanish between two pixels.
  pixels.width = std::max(pixels.width, 1.F);
  pixels.height = std::max(pixels.height, 1.F);
  pixels = pixels.within(visible_);
  if (colour.opacity >= 1 && pixels.size() == Point(picture_.size.x, picture_.size.y)) {
    picture_.vertices.clear();
    picture_.batches.clear();
    picture_.backdrop = to_sfml(colour);
    return;
  }
  const bool untextured = pixels.width * pixels.height >= least_untextured_pixels &&
                          picture_.batches.size() < most_batches_for_untextured;
  add(quad_of(pixels, to_sfml(colour), Pages::white), untextured ? nullptr : plain_page());
}

void WindowCanvas::triangle(Point a, Point b, Point c, Colour colour) {
  const auto vertex = [&](Point at) {
    return sf::Vertex({at.x * scale_, at.y * scale_}, to_sfml(colour),
                      {Pages::white.x, Pages::white.y});
  };
  add(std::array{vertex(a), vertex(b), vertex(c)}, plain_page());
}

void WindowCanvas::shade(Box box, const std::array<Colour, 4>& corners) {
  const Box whole = snapped(box);
  const Box pixels = whole.within(visible_);
  if (pixels.width <= 0 || pixels.height <= 0) return;
  const auto vertex = [&](float x, float y) {
    const float across = (x - whole.x) / whole.width;
    const Colour colour =
        mixed(mixed(corners[0], corners[1], across), mixed(corners[3], corners[2], across),
              (y - whole.y) / whole.height);
    return sf::Vertex({x, y}, to_sfml(colour), {Pages::white.x, Pages::white.y});
  };
  // A fan from the middle, since two triangles would show their seam.
  const std::array rim{vertex(pixels.x, pixels.y), vertex(pixels.right(), pixels.y),
                       vertex(pixels.right(), pixels.bottom()), vertex(pixels.x, pixels.bottom())};
  const sf::Vertex middle = vertex(pixels.centre().x, pixels.centre().y);
  for (std::size_t side = 0; side < rim.size(); ++side)
    add(std::array{middle, rim.at(side), rim.at((side + 1) % rim.size())}, plain_page());
}

void WindowCanvas::draw(const std::string& drawing, Box box, const Look& look) {
  const Box pixels = snapped(box);
  if (pixels.width <= 0 || pixels.height <= 0) return;
  const Box reach = look.angle == 0 ? pixels : Box::around(pixels.centre(), pixels.size().length());
  if (lies_outside(reach, visible_)) return;
  // By its size before snapping, so that one that slides along keeps to one version.
  const Sprite* sprite = atlas_.drawings().find(drawing, box.size() * scale_);
  if (!sprite) return;
  // Half a pixel in, or the gutter would bleed into the seam between two floor tiles.
  const Box source = sprite->pixels.inset(sprite->pixels.size() == pixels.size() ? 0 : 0.5F);
  Quad quad = quad_of(pixels, to_sfml(look.tint), source);
  if (look.mirrored) {
    std::swap(quad[0].texCoords, quad[1].texCoords);
    std::swap(quad[2].texCoords, quad[3].texCoords);
  }
  if (look.angle != 0) {
    sf::Transform turn;
    turn.rotate(look.angle * 180 / std::numbers::pi_v<float>, pixels.centre().x, pixels.centre().y);
    for (sf::Vertex& corner : quad) corner.position = turn.transformPoint(corner.position);
  }
  add(quad, sprite->page);
}

Quad WindowCanvas::posed_quad(Box box, const Affine& pose, Colour tint, Box source) const {
  Quad quad = quad_of(box, to_sfml(tint), source);
  for (sf::Vertex& corner : quad) {
    const Point at = pose({corner.position.x, corner.position.y}) * scale_;
    corner.position = {at.x, at.y};
  }
  return quad;
}

void WindowCanvas::place_found(const auto& drawing, Box box, const Affine& pose, Colour tint) {
  if (box.width <= 0 || box.height <= 0 || tint.opacity <= 0) return;
  if (lies_outside(bounds_of(posed_quad(box, pose, tint, {})), visible_)) return;
  const Sprite* sprite = atlas_.drawings().find(drawing, box.size() * scale_);
  if (!sprite) return;
  // Both are half a pixel in, so that a solid edge is not blended with the gutter.
  const Point pixel(sprite->cover.width * box.width / sprite->pixels.width,
                    sprite->cover.height * box.height / sprite->pixels.height);
  const Box part = box.part(
      sprite->cover.x * box.width + pixel.x / 2, sprite->cover.y * box.height + pixel.y / 2,
      sprite->cover.width * box.width - pixel.x, sprite->cover.height * box.height - pixel.y);
  add(posed_quad(part, pose, tint, sprite->pixels.inset(0.5F)), sprite->page);
}

void WindowCanvas::place(const std::string& drawing, Box box, const Affine& pose, Colour tint) {
  place_found(drawing, box, pose, tint);
}

void WindowCanvas::place(const Made& made, Box box, const Affine& pose, Colour tint) {
  place_found(made, box, pose, tint);
}

bool WindowCanvas::prepare(const Made& made, Point size) {
  return atlas_.drawings().prepare(made, size * scale_);
}

void WindowCanvas::write(const SetText& text, Point corner, Colour colour) {
  const Box pixels = snapped({corner.x, corner.y, 0, text.size.y});
  // Marks may overhang a line, but by less than its height.
  const float overhang = ratio(pixels.height, text.lines);
  const Box band(visible_.x, pixels.y - overhang, visible_.width, pixels.height + 2 * overhang);
  if (lies_outside(band, visible_)) return;
  const sf::Color ink = to_sfml(colour);
  const sf::Color untinted = to_sfml({.opacity = colour.opacity});
  for (const SetGlyph& glyph : text.glyphs) {
    const auto& [sprite, offset] = atlas_.glyph(typesetter(), glyph.id);
    if (!sprite.page) continue;
    const Point at = pixels.at(glyph.x, glyph.y) + offset;
    add(quad_of({at.x, at.y, sprite.pixels.width, sprite.pixels.height},
                glyph.id.coloured ? untinted : ink, sprite.pixels),
        sprite.page);
  }
}

void WindowCanvas::clip_changed() {
  visible_ = snapped(clip()).within({0, 0, picture_.size.x, picture_.size.y});
}

Box WindowCanvas::snapped(Box box) const {
  const auto pixel = [&](float units) { return std::floor(units * scale_ + 0.5F); };
  return {pixel(box.x), pixel(box.y), pixel(box.right()) - pixel(box.x),
          pixel(box.bottom()) - pixel(box.y)};
}

const sf::Texture* WindowCanvas::plain_page() {
  const sf::Texture* last = picture_.batches.empty() ? nullptr : picture_.batches.back().page;
  return last ? &atlas_.page_with_white(last) : nullptr;
}

void WindowCanvas::add(std::span<const sf::Vertex> polygon, const sf::Texture* page) {
  const Box bounds = bounds_of(polygon);
  if (lies_outside(bounds, visible_)) return;
  std::vector<sf::Vertex> part;
  if (bounds.x < visible_.x || bounds.y < visible_.y || bounds.right() > visible_.right() ||
      bounds.bottom() > visible_.bottom()) {
    part = clipped_to(polygon, visible_);
    polygon = part;
  }
  if (polygon.size() < 3) return;
  if (picture_.batches.empty() || picture_.batches.back().page != page)
    picture_.batches.push_back({picture_.vertices.size(), page});
  for (std::size_t at = 2; at < polygon.size(); ++at)
    picture_.vertices.insert(picture_.vertices.end(), {polygon[0], polygon[at - 1], polygon[at]});
}

}  // namespace othismos
