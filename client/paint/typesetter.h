// Text, shaped and broken into lines by Pango. It needs no window.
#pragma once

#include <memory>
#include <string>

#include "client/paint/geometry.h"

namespace othismos {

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

struct SetText {
  Point size;
  float longest_word = 0;  // The least width at which no word is broken.
  bool shortened = false;
};

class Typesetter {
 public:
  // Throws std::runtime_error if the game's typeface is not installed.
  Typesetter();
  ~Typesetter();

  // Letters are fitted to the pixels, so their widths depend a little on the scale.
  void begin_frame(float pixels_per_unit);
  // Any bytes will do, and none is markup. The result lasts until the next frame begins.
  const SetText& set(const std::string& text, const Setting& setting);
};

// By the rules of Unicode, and with no accents on Greek capitals.
std::string capitals(const std::string& text);

}  // namespace othismos
