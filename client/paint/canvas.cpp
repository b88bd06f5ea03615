#include "client/paint/canvas.h"

namespace othismos {
namespace {

Setting setting_of(const Type& type) {
  return {.size = type.size, .bold = type.bold, .spacing = type.spacing};
}

}  // namespace

void Canvas::shade(Box box, const std::array<Colour, 4>& corners) {
  fill(box, mixed(mixed(corners[0], corners[1], 0.5F), mixed(corners[2], corners[3], 0.5F), 0.5F));
}

void Canvas::frame(Box box, Colour colour, float thickness) {
  const float inner = box.height - 2 * thickness;
  fill(box.part(0, 0, box.width, thickness), colour);
  fill(box.part(0, box.height - thickness, box.width, thickness), colour);
  fill(box.part(0, thickness, thickness, inner), colour);
  fill(box.part(box.width - thickness, thickness, thickness, inner), colour);
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
  const Point along = heading((to - from).angle()) * (thickness / 2);
  const Point side(-along.y, along.x);
  triangle(from + side, to + side, to - side, colour);
  triangle(from + side, to - side, from - side, colour);
}

void Canvas::text(const std::string& words, Point at, const Type& type) {
  const SetText& set = typesetter_.set(words, setting_of(type));
  write(set, at - Point(set.size.x * ratio(static_cast<int>(type.align), 2), set.size.y / 2),
        type.colour);
}

Point Canvas::measure(const std::string& words, const Type& type) const {
  return typesetter_.set(words, setting_of(type)).size;
}

Canvas::Clip::Clip(Canvas& canvas, Box box) : canvas_(canvas), outer_(canvas.clip_) {
  canvas_.clip_ = box.within(outer_);
  canvas_.clip_changed();
}

Canvas::Clip::~Clip() {
  canvas_.clip_ = outer_;
  canvas_.clip_changed();
}

}  // namespace othismos
