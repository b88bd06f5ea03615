// Something to paint on, in design units. The window has one, and so can a test.
#pragma once

#include <string>
#include <vector>

#include "client/paint/palette.h"
#include "client/paint/theme.h"
#include "client/paint/typesetter.h"

namespace othismos {

// For a label on a board or a picture. All other text is an Element.
struct Type {
  float size = 16;
  Colour colour = palette::cream;
  Align align = Align::left;
  bool bold = false;
  float spacing = 0;  // Added between letters.
};

struct Look {
  Colour tint;
  float angle = 0;  // Radians, clockwise.
  bool mirrored = false;
};

// The name of a figure's red-on-black version.
inline std::string red_figure(const std::string& name) { return name + "#red"; }

class Canvas {
 public:
  explicit Canvas(Typesetter& typesetter) : typesetter_(typesetter) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  virtual void fill(Box box, Colour colour) = 0;
  virtual void triangle(Point a, Point b, Point c, Colour colour) = 0;
  virtual void draw(const std::string& drawing, Box box, const Look& look) = 0;
  // `corner` is the top left of the width that it was set to.
  virtual void write(const SetText& text, Point corner, Colour colour) = 0;

  void draw(const std::string& drawing, Box box) { draw(drawing, box, {}); }
  void frame(Box box, Colour colour, float thickness = 2);
  void line(Point from, Point to, Colour colour, float thickness);
  // One line, with its middle at the height of `at`.
  void text(const std::string& words, Point at, const Type& type = {});
  Point measure(const std::string& words, const Type& type) const;

  Typesetter& typesetter() const { return typesetter_; }

  // While it lives, nothing is painted outside its box, nor outside that of any earlier one.
  class Clip {
   public:
    Clip(Canvas& canvas, Box box);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

   private:
    Canvas& canvas_;
    Box outer_;
  };

  Theme theme;

 protected:
  Box clip() const { return clip_; }
  virtual void clip_changed() = 0;

 private:
  Typesetter& typesetter_;
  Box clip_{-1e5, -1e5, 2e5, 2e5};
};

}  // namespace othismos
