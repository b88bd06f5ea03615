// Text, shaped and broken into lines by Pango. It needs no window.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/paint/geometry.h"
#include "client/paint/unicode.h"

namespace othismos {

// Left is left, whichever way the script runs.
enum class Align : std::uint8_t { left, centre, right };

// All lengths are in design units.
struct Setting {
  float size = 16;
  bool bold = false;
  float spacing = 0;  // Added between letters.
  Align align = Align::left;
  float width = 0;        // Lines break here, within a word if they must. With 0, only at newlines.
  bool one_line = false;  // What is beyond the width gives way to an ellipsis.

  bool operator==(const Setting&) const = default;
};

// Says all that a glyph's pixels depend on.
struct GlyphId {
  static constexpr int phases = 4;

  std::uint32_t index = 0;  // In its font.
  std::uint16_t font = 0;   // A face at a size, as its Typesetter numbers them.
  std::uint8_t phase = 0;   // How far it lies to the right of a whole pixel.
  bool coloured = false;    // It has colours of its own, as an emoji has.

  bool operator==(const GlyphId&) const = default;
};

struct SetGlyph {
  GlyphId id;
  // Its origin, in pixels from the text's corner.
  int x = 0;
  int y = 0;
  std::uint32_t byte = 0;  // Where its cluster begins in the text.
};

struct SetText {
  Point size;              // Of its lines, which may be narrower than it was set to.
  float longest_word = 0;  // The least width at which no word is broken.
  bool shortened = false;
  int lines = 0;
  int missing = 0;               // How many of its characters no font has.
  std::vector<SetGlyph> glyphs;  // Line by line, from the left.
};

struct GlyphImage {
  // Of its corner, from the glyph's origin.
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  // Red, green, blue and opacity, premultiplied. White, unless the glyph is coloured.
  std::vector<std::uint8_t> pixels;
};

// A place for the caret in one line, with the cluster that follows it. The last has none.
struct CaretStop {
  std::size_t byte = 0;
  float x = 0;
  // Where scripts of two directions meet, the cluster need not touch the caret.
  float left = 0;
  float right = 0;
};

class Typesetter {
 public:
  // Throws std::runtime_error if the game's typeface is not installed.
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  // Letters are fitted to the pixels, so their widths depend a little on the scale.
  void begin_frame(float pixels_per_unit);
  // Any bytes will do, and none is markup. The result lasts until the next frame begins.
  const SetText& set(const std::string& text, const Setting& setting);
  // In the order of the text, which must be one line of UTF-8. They last as long.
  const std::vector<CaretStop>& caret_stops(const std::string& text, float size);
  GlyphImage render(GlyphId glyph) const;
  // How many set texts it is keeping.
  std::size_t kept() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace othismos
