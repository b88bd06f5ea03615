#include "client/ui/canvas.h"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <numbers>
#include <sstream>

namespace othismos {
namespace {

// A list, since fontconfig's best match would be some other family, without a word.
sf::Font load_font(const std::string& style) {
  const std::string name = "Linux Biolinum O:style=" + style;
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
  const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> fields(
      FcObjectSetBuild(FC_FILE, nullptr), FcObjectSetDestroy);
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> found(
      FcFontList(nullptr, pattern.get(), fields.get()), FcFontSetDestroy);
  FcChar8* file = nullptr;
  sf::Font font;
  if (found->nfont == 0 || FcPatternGetString(*found->fonts, FC_FILE, 0, &file) != FcResultMatch ||
      !font.loadFromFile(reinterpret_cast<const char*>(file))) {
    throw std::runtime_error(
        "The typeface Linux Biolinum is missing: install fonts-linuxlibertine.");
  }
  return font;
}

sf::Color to_sfml(Colour colour, bool premultiplied = false) {
  const auto channel = [&](unsigned shift) {
    const auto value = static_cast<float>((colour.rgb >> shift) & 0xFFU);
    return static_cast<sf::Uint8>(premultiplied ? value * colour.opacity : value);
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

Canvas::Canvas(sf::RenderTarget& target, Atlas& atlas)
    : target_(target), atlas_(atlas), regular_(load_font("Regular")), bold_(load_font("Bold")) {}

void Canvas::begin() {
  const sf::Vector2f size(target_.getSize());
  scale_ = std::min(size.x / whole_screen.width, size.y / whole_screen.height);
  origin_ = {std::round((size.x - whole_screen.width * scale_) / 2),
             std::round((size.y - whole_screen.height * scale_) / 2)};
  atlas_.set_scale(scale_);
  target_.clear(to_sfml(palette::glaze));
  clip(whole_screen);
}

Point Canvas::to_design(sf::Vector2i pixel) const {
  return (Point(pixel.x, pixel.y) - Point(origin_.x, origin_.y)) * (1 / scale_);
}

void Canvas::clip(Box box) {
  flush();
  const sf::Vector2f size(target_.getSize());
  const sf::FloatRect rect = snapped(box);
  sf::View view(rect);
  view.setViewport(
      {rect.left / size.x, rect.top / size.y, rect.width / size.x, rect.height / size.y});
  target_.setView(view);
}

void Canvas::fill(Box box, Colour colour) {
  use(nullptr, false);
  quad(corners_of(snapped(box)), to_sfml(colour));
}

void Canvas::frame(Box box, Colour colour, float thickness) {
  const float inner = box.height - 2 * thickness;
  fill(box.part(0, 0, box.width, thickness), colour);
  fill(box.part(0, box.height - thickness, box.width, thickness), colour);
  fill(box.part(0, thickness, thickness, inner), colour);
  fill(box.part(box.width - thickness, thickness, thickness, inner), colour);
}

void Canvas::triangle(Point a, Point b, Point c, Colour colour) {
  use(nullptr, false);
  for (const Point corner : {a, b, c}) batch_.emplace_back(to_pixels(corner), to_sfml(colour));
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
  const Point along = heading((to - from).angle()) * (thickness / 2);
  const Point side(-along.y, along.x);
  triangle(from + side, to + side, to - side, colour);
  triangle(from + side, to - side, from - side, colour);
}

void Canvas::draw(const std::string& drawing, Box box, const Look& look) {
  const Atlas::Sprite* sprite = atlas_.find(drawing, box.width * scale_);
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
  use(sprite->page, true);
  quad(corners, to_sfml(look.tint, true),
       {all.left + in, all.top + in, all.width - 2 * in, all.height - 2 * in});
}

void Canvas::text(const std::string& words, Point at, const Type& type) {
  Type fitted = type;
  std::string shown = words;
  const auto too_long = [&] { return type.fit > 0 && measure(shown, fitted) > type.fit; };
  while (too_long() && fitted.size > std::max(13.F, type.size * 0.7F)) --fitted.size;
  for (std::string kept = words; too_long() && !kept.empty(); shown = kept + "…") {
    kept.erase(last_letter(kept));
  }
  set(shown, at, fitted);
}

float Canvas::measure(const std::string& words, const Type& type) const {
  const sf::Font& font = type.bold ? bold_ : regular_;
  float width = 0;
  for (const sf::Uint32 letter : letters_of(words)) {
    width += font.getGlyph(letter, pixel_size(type), false).advance / scale_ + type.spacing;
  }
  return width;
}

std::vector<std::string> Canvas::wrap(const std::string& words, float width,
                                      const Type& type) const {
  std::vector<std::string> lines;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (!lines.empty() && measure(lines.back() + ' ' + word, type) <= width) {
      lines.back() += ' ' + word;
    } else {
      lines.push_back(word);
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
  const sf::Font& font = type.bold ? bold_ : regular_;
  // Measuring also loads the glyphs, which may grow their texture.
  const float indent = measure(words, type) * ratio(static_cast<int>(type.align), 2);
  sf::Vector2f pen = to_pixels(at + Point(-indent, type.size * 0.3F));
  use(&font.getTexture(pixel_size(type)), false);
  for (const sf::Uint32 letter : letters_of(words)) {
    const sf::Glyph& glyph = font.getGlyph(letter, pixel_size(type), false);
    sf::FloatRect place = glyph.bounds;
    place.left += std::round(pen.x);
    place.top += std::round(pen.y);
    quad(corners_of(place), to_sfml(type.colour), sf::FloatRect(glyph.textureRect));
    pen.x += glyph.advance + type.spacing * scale_;
  }
}

void Canvas::use(const sf::Texture* texture, bool premultiplied) {
  if (states_.texture != texture) flush();
  states_.texture = texture;
  states_.blendMode = premultiplied
                          ? sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha)
                          : sf::BlendAlpha;
}

void Canvas::quad(const Corners& corners, sf::Color colour, const sf::FloatRect& source) {
  const Corners pixels = corners_of(source);
  for (const int at : {0, 1, 2, 0, 2, 3}) batch_.emplace_back(corners[at], colour, pixels[at]);
}

void Canvas::flush() {
  if (!batch_.empty()) target_.draw(batch_.data(), batch_.size(), sf::Triangles, states_);
  batch_.clear();
}

std::string capitals(std::string words) {
  for (char& letter : words) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return words;
}

}  // namespace othismos
