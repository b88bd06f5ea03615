#pragma once

#include "client/paint/canvas.h"

namespace othismos {

// Whatever is painted on it is lost.
class BlankCanvas : public Canvas {
 public:
  using Canvas::Canvas;
  void fill(Box /*box*/, Colour /*colour*/) override {}
  void triangle(Point /*a*/, Point /*b*/, Point /*c*/, Colour /*colour*/) override {}
  void draw(const std::string& /*drawing*/, Box /*box*/, const Look& /*look*/) override {}
  void place(const std::string& /*drawing*/, Box /*box*/, const Affine& /*pose*/,
             Colour /*tint*/) override {}
  void place(const Made& /*made*/, Box /*box*/, const Affine& /*pose*/, Colour /*tint*/) override {}
  bool prepare(const Made& /*made*/, Point /*size*/) override { return true; }
  void write(const SetText& /*text*/, Point /*corner*/, Colour /*colour*/) override {}

 private:
  void clip_changed() override {}
};

}  // namespace othismos
