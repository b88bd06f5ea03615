// The Typesetter's work with Pango. Nothing is kept but the fonts.
#pragma once

#include "client/paint/typesetter.h"

namespace othismos {

class Shaper {
 public:
  // Throws std::runtime_error if the game's typeface is not installed.
  Shaper();
  Shaper(const Shaper&) = delete;
  Shaper& operator=(const Shaper&) = delete;
  ~Shaper();

  // `scale` is in pixels to a design unit. `natural` is the same text as set with no width, if the
  // setting has one.
  SetText set(const std::string& text, const Setting& setting, float scale, const SetText* natural);
  std::vector<CaretStop> caret_stops(const std::string& text, float size, float scale);
  GlyphImage render(GlyphId glyph) const;

 private:
  class Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace othismos
