// The Typesetter's work with Pango. Here all lengths are in pixels, and only fonts are kept.
#pragma once

#include "client/paint/typesetter.h"

namespace othismos {

// Sums of floats must not make a text too wide for the width that it asked for.
constexpr float width_slack = 0.05F;

class Shaper {
 public:
  // Throws std::runtime_error if the game's typeface is not installed.
  Shaper();
  Shaper(const Shaper&) = delete;
  Shaper& operator=(const Shaper&) = delete;
  ~Shaper();

  // `natural` is the same text as set with no width, if it is too wide for the setting's.
  SetText set(const std::string& text, const Setting& setting, const SetText* natural);
  std::vector<CaretStop> caret_stops(const std::string& text, float size);
  GlyphImage render(GlyphId glyph) const;

 private:
  class Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace othismos
