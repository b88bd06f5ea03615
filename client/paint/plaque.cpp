#include "client/paint/plaque.h"

namespace othismos {
namespace {

constexpr float large_cut = 7;
constexpr float small_cut = 5;

// Calls it with each corner, and the way from there into the box.
void for_each_corner(Box box, const auto& paint) {
  paint(box.at(0, 0), Point(1, 1));
  paint(box.at(box.width, 0), Point(-1, 1));
  paint(box.at(0, box.height), Point(1, -1));
  paint(box.at(box.width, box.height), Point(-1, -1));
}

}  // namespace

float cut_of(Box box) {
  const float side = std::min(box.width, box.height);
  return std::min(side / 4, side < 44 ? small_cut : large_cut);
}

void fill_plaque(Canvas& canvas, Box box, float cut, Colour colour) {
  canvas.fill(box.part(0, cut, box.width, box.height - 2 * cut), colour);
  for (const float y : {0.F, box.height - cut})
    canvas.fill(box.part(cut, y, box.width - 2 * cut, cut), colour);
  // Fills keep to whole pixels and triangles don't, so these reach in to close the seam.
  const float reach = colour.opacity < 1 ? cut : 1.5F * cut;
  for_each_corner(box, [&](Point corner, Point in) {
    canvas.triangle(corner + Point(in.x * cut, 0), corner + Point(0, in.y * cut),
                    corner + in * reach, colour);
  });
}

void frame_plaque(Canvas& canvas, Box box, float cut, Colour colour, float thickness) {
  for (const float y : {0.F, box.height - thickness})
    canvas.fill(box.part(cut, y, box.width - 2 * cut, thickness), colour);
  for (const float x : {0.F, box.width - thickness})
    canvas.fill(box.part(x, cut, thickness, box.height - 2 * cut), colour);
  const float near = thickness / 2;
  const float far = cut + thickness / 4;
  for_each_corner(box, [&](Point corner, Point in) {
    canvas.line(corner + Point(in.x * far, in.y * near), corner + Point(in.x * near, in.y * far),
                colour, thickness);
  });
}

void fill_plaque_head(Canvas& canvas, Box head, Colour colour) {
  fill_plaque(canvas, head, large_cut, colour);
  canvas.fill(head.part(0, head.height / 2, head.width, head.height / 2), colour);
}

void underlay_plaque(Canvas& canvas, Box box) {
  const Box edge = box.inset(-2.5F);
  const float cut = cut_of(box) + 1.5F;
  fill_plaque(canvas, edge.moved({1.5F, 3}), cut, palette::glaze.faded(0.3F));
  fill_plaque(canvas, edge, cut, palette::glaze);
}

void paint_plaque(Canvas& canvas, Box box) {
  underlay_plaque(canvas, box);
  frame_plaque(canvas, box, cut_of(box), palette::terracotta, 1.5F);
  frame_plaque(canvas, box.inset(3.5F), cut_of(box) - 2, palette::umber, 1);
}

}  // namespace othismos
