#include "client/paint/canvas.h"

#include <memory>
#include <numbers>
#include <sstream>

namespace othismos {
namespace {

// Premultiplied by its opacity, as the atlas's pixels are.
sf::Color to_sfml(Colour colour) {
  const auto channel = [&](unsigned shift) {
    return static_cast<sf::Uint8>(static_cast<float>((colour.rgb >> shift) & 0xFFU) *
                                  colour.opacity);
  };
  return {channel(16), channel(8), channel(0), static_cast<sf::Uint8>(255 * colour.opacity)};
}

std::array<sf::Vector2f, 4> corners_of(const sf::FloatRect& rect) {
  const float right = rect.left + rect.width;
  const float bottom = rect.top + rect.height;
  return {{{rect.left, rect.top}, {right, rect.top}, {right, bottom}, {rect.left, bottom}}};
}

sf::String letters_of(const std::string& words) {
  return sf::String::fromUtf8(words.begin(), words.end());
}

// Where the last letter begins.
std::size_t last_letter(const std::string& words) {
  std::size_t at = words.size() - 1;
  while (at > 0 && (static_cast<unsigned char>(words[at]) & 0xC0U) == 0x80U) --at;
  return at;
}

}  // namespace

void Canvas::begin(float largest_scale) {
  const sf::Vector2f size(target_.getSize());
  scale_ = std::min({size.x / whole_screen.width, size.y / whole_screen.height, largest_scale});
  origin_ = {std::round((size.x - whole_screen.width * scale_) / 2),
             std::round((size.y - whole_screen.height * scale_) / 2)};
  atlas_.begin_frame(scale_);
  std::swap(picture_, last_);
  picture_.vertices.clear();
  picture_.batches = {{0, &atlas_.any_page(), snapped(whole_screen)}};
  picture_.generation = atlas_.generation();
}

bool Canvas::changed() const {
  const auto& now = picture_.vertices;
  return picture_.generation != last_.generation || picture_.batches != last_.batches ||
         now.size() != last_.vertices.size() ||
         !std::ranges::equal(now, last_.vertices, [](const sf::Vertex& a, const sf::Vertex& b) {
           return a.position == b.position && a.texCoords == b.texCoords && a.color == b.color;
         });
}

int Canvas::show() const {
  const sf::Vector2f size(target_.getSize());
  target_.clear(to_sfml(palette::glaze));
  sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
  int calls = 0;
  for (auto batch = picture_.batches.begin(); batch != picture_.batches.end(); ++batch) {
    const std::size_t end =
        batch + 1 == picture_.batches.end() ? picture_.vertices.size() : batch[1].first;
    if (end == batch->first) continue;
    const sf::FloatRect& rect = batch->window;
    sf::View view(rect);
    view.setViewport(
        {rect.left / size.x, rect.top / size.y, rect.width / size.x, rect.height / size.y});
    target_.setView(view);
    states.texture = batch->page;
    target_.draw(&picture_.vertices[batch->first], end - batch->first, sf::Triangles, states);
    ++calls;
  }
  return calls;
}

Point Canvas::to_design(sf::Vector2i pixel) const {
  return (Point(pixel.x, pixel.y) - Point(origin_.x, origin_.y)) * (1 / scale_);
}

void Canvas::clip(Box box) {
  picture_.batches.push_back(
      {picture_.vertices.size(), picture_.batches.back().page, snapped(box)});
}

void Canvas::fill(Box box, Colour colour) { quad(corners_of(snapped(box)), colour, Atlas::white); }

void Canvas::frame(Box box, Colour colour, float thickness) {
  const float inner = box.height - 2 * thickness;
  fill(box.part(0, 0, box.width, thickness), colour);
  fill(box.part(0, box.height - thickness, box.width, thickness), colour);
  fill(box.part(0, thickness, thickness, inner), colour);
  fill(box.part(box.width - thickness, thickness, thickness, inner), colour);
}

void Canvas::triangle(Point a, Point b, Point c, Colour colour) {
  for (const Point corner : {a, b, c})
    picture_.vertices.emplace_back(to_pixels(corner), to_sfml(colour), corners_of(Atlas::white)[0]);
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
  const Point along = heading((to - from).angle()) * (thickness / 2);
  const Point side(-along.y, along.x);
  triangle(from + side, to + side, to - side, colour);
  triangle(from + side, to - side, from - side, colour);
}

void Canvas::draw(const std::string& drawing, Box box, const Look& look) {
  const Sprite* sprite = atlas_.drawings().find(drawing, box.width * scale_);
  if (!sprite) return;
  const sf::FloatRect rect = snapped(box);
  Corners corners = corners_of(rect);
  if (look.mirrored) corners = {corners[1], corners[0], corners[3], corners[2]};
  sf::Transform turn;
  turn.rotate(look.angle * 180 / std::numbers::pi_v<float>, (corners[0] + corners[2]) / 2.F);
  for (sf::Vector2f& corner : corners) corner = turn.transformPoint(corner);
  // Half a pixel in, or the gutter would bleed into the seam between two floor tiles.
  const float in = rect.width == sprite->pixels.width ? 0 : 0.5F;
  const sf::FloatRect& all = sprite->pixels;
  use(sprite->page);
  quad(corners, look.tint, {all.left + in, all.top + in, all.width - 2 * in, all.height - 2 * in});
}

void Canvas::text(const std::string& words, Point at, const Type& type) {
  Type fitted = type;
  std::string shown = words;
  const auto too_long = [&] { return type.fit > 0 && measure(shown, fitted) > type.fit; };
  while (too_long() && fitted.size > std::max(13.F, type.size * 0.6F)) --fitted.size;
  for (std::string kept = words; too_long() && !kept.empty(); shown = kept + "…") {
    kept.erase(last_letter(kept));
  }
  set(shown, at, fitted);
}

float Canvas::measure(const std::string& words, const Type& type) const {
  const unsigned pixels = pixel_size(type);
  float width = 0;
  for (const sf::Uint32 letter : letters_of(words))
    width += atlas_.glyph(letter, pixels, type.bold).advance / scale_ + type.spacing;
  return width;
}

std::vector<std::string> Canvas::wrap(const std::string& words, float width,
                                      const Type& type) const {
  std::vector<std::string> lines;
  std::istringstream all(words);
  for (std::string passage; std::getline(all, passage);) {
    const std::size_t first = lines.size();
    std::istringstream stream(passage);
    for (std::string word; stream >> word;) {
      if (lines.size() > first && measure(lines.back() + ' ' + word, type) <= width) {
        lines.back() += ' ' + word;
      } else {
        lines.push_back(word);
      }
    }
  }
  return lines;
}

float Canvas::paragraph(const std::string& words, Box box, const Type& type) {
  const float top = box.y;
  const float x = box.x + box.width * ratio(static_cast<int>(type.align), 2);
  Type one = type;
  one.fit = box.width;
  for (const std::string& row : wrap(words, box.width, type)) {
    if (box.height < type.size) break;
    text(row, {x, box.take(line_height(type)).centre().y}, one);
  }
  return box.y - top;
}

sf::Vector2f Canvas::to_pixels(Point point) const {
  return origin_ + sf::Vector2f(point.x, point.y) * scale_;
}

sf::FloatRect Canvas::snapped(Box box) const {
  const sf::Vector2f from = to_pixels({box.x, box.y});
  const sf::Vector2f to = to_pixels({box.right(), box.bottom()});
  const sf::Vector2f corner(std::floor(from.x + 0.5F), std::floor(from.y + 0.5F));
  return {corner, sf::Vector2f(std::floor(to.x + 0.5F), std::floor(to.y + 0.5F)) - corner};
}

unsigned Canvas::pixel_size(const Type& type) const {
  return static_cast<unsigned>(std::max(1L, std::lround(type.size * scale_)));
}

void Canvas::set(const std::string& words, Point at, const Type& type) {
  const float indent =
      type.align == Align::left ? 0 : measure(words, type) * ratio(static_cast<int>(type.align), 2);
  const unsigned pixels = pixel_size(type);
  sf::Vector2f pen = to_pixels(at + Point(-indent, type.size * 0.3F));
  for (const sf::Uint32 letter : letters_of(words)) {
    const auto& [sprite, offset, advance] = atlas_.glyph(letter, pixels, type.bold);
    const sf::Vector2f corner = sf::Vector2f(std::round(pen.x), std::round(pen.y)) + offset;
    pen.x += advance + type.spacing * scale_;
    if (!sprite.page) continue;
    use(sprite.page);
    quad(corners_of({corner.x, corner.y, sprite.pixels.width, sprite.pixels.height}), type.colour,
         sprite.pixels);
  }
}

void Canvas::use(const sf::Texture* page) {
  if (picture_.batches.back().page != page)
    picture_.batches.push_back({picture_.vertices.size(), page, picture_.batches.back().window});
}

void Canvas::quad(const Corners& corners, Colour colour, const sf::FloatRect& source) {
  const Corners pixels = corners_of(source);
  const sf::Color tint = to_sfml(colour);
  for (const int at : {0, 1, 2, 0, 2, 3})
    picture_.vertices.emplace_back(corners[at], tint, pixels[at]);
}

std::string capitals(std::string words) {
  for (char& letter : words) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return words;
}

}  // namespace othismos
