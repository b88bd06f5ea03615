// Something to paint on, in design units. The window has one, and so can a test.
#pragma once

#include <array>
#include <functional>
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

  Affine pose_about(Point centre) const {
    return (Affine::turning(angle) * Affine::stretching({mirrored ? -1 : 1, 1})).about(centre);
  }
};

// The name of a figure's red-on-black version.
inline std::string red_figure(const std::string& name) { return name + "#red"; }

// A drawing that the client makes for itself, such as a limb or a stretch of ground. It is
// stretched to its box, and its empty margins cost nothing.
struct Made {
  std::uint64_t key = 0;             // A digest of all that the drawing depends on.
  std::function<std::string()> svg;  // Called at once, if needed. Empty, it is only looked up.
  // Above 0, only its silhouette is drawn, in white, grown by this share of its width.
  float outline = 0;
  std::string_view source;  // The drawing that it is made from, to be named if it is left out.
};

class Canvas {
 public:
  explicit Canvas(Typesetter& typesetter) : typesetter_(typesetter) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  virtual void fill(Box box, Colour colour) = 0;
  virtual void triangle(Point a, Point b, Point c, Colour colour) = 0;
  // The colours of its corners, clockwise from the top left, blend across it.
  virtual void shade(Box box, const std::array<Colour, 4>& corners);
  virtual void draw(const std::string& drawing, Box box, const Look& look) = 0;
  // These two draw in the box, and then carry the result through the `pose`. The box alone says how
  // many pixels the drawing gets, so a pose may change in every frame at no cost.
  virtual void place(const std::string& drawing, Box box, const Affine& pose, Colour tint) = 0;
  virtual void place(const Made& made, Box box, const Affine& pose, Colour tint) = 0;
  // Has it drawn for that size, which takes a frame or more. Returns whether it can be placed yet.
  virtual bool prepare(const Made& made, Point size) = 0;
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
