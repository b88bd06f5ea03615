#include "client/modules/common/likeness.h"

#include <fmt/format.h>

#include "client/paint/digest.h"

namespace othismos {
namespace {

// The share of a tondo's width that its border takes on each side.
constexpr float tondo_border = 0.085F;

std::string tondo_rim() {
  constexpr int keys = 30;
  std::string pattern;
  for (int key = 0; key < keys; ++key)
    pattern += fmt::format(
        R"svg(<path transform="rotate({})" d="M-9.2-87H9.2M-7-87V-96H6.6V-90H-2V-93"/>)svg",
        key * 360 / keys);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200" fill="none">)"
      R"(<path d="M-100-100H100V100H-100ZM-90 0A90 90 0 0 0 90 0A90 90 0 0 0-90 0Z" )"
      R"(fill="#{0:06X}" fill-rule="evenodd"/><circle r="91.5" stroke="#{1:06X}" stroke-width="16"/>)"
      R"(<g stroke="#{2:06X}" stroke-width="1.7"><circle r="83.5" stroke-width="2"/>{3}</g></svg>)",
      palette::panel.rgb, palette::terracotta.rgb, palette::glaze.rgb, pattern);
}

void paint_tondo(Canvas& canvas, Box box, const Figure& figure, Livery livery,
                 const Posture& posture) {
  const bool ours = livery == Livery::ours;
  const Box inside = box.inset(box.width * tondo_border - 1);
  {
    const Canvas::Clip clip(canvas, inside);
    canvas.fill(inside, ours ? palette::clay : palette::glaze);
    // A bust has room round it for a gesture, and a whole drawing must keep its corners.
    const float margin = figure.bust == figure.view ? 0.1F : 0.05F;
    Stance stance = stance_showing(figure.bust, inside.inset(inside.width * margin));
    stance.ink = ink_of(livery);
    paint_figure(canvas, figure, posture, stance);
  }
  canvas.place({digest(std::string_view("tondo")), tondo_rim}, box, {}, {});
}

}  // namespace

Element bust_medallion(FigurePointer figure, Livery livery, Em side, float opacity) {
  return painted([figure = std::move(figure), livery, opacity](Canvas& canvas, Box box) {
           medallion(canvas, *figure, livery, box.fitted({1, 1}), {Colour{}.faded(opacity)});
         })
      .size(side);
}

Element standing_portrait(const View& view, FigurePointer figure, Livery livery) {
  return painted([figure = std::move(figure), livery, time = view.time](Canvas& canvas, Box box) {
    portrait(canvas, *figure, livery, box, looping(figure->clip("idle"), time));
  });
}

Element tondo(const View& view, FigurePointer figure, Livery livery, const Speech& speech,
              Em side) {
  // A flat drawing has no lips, and may well be a jar.
  const Posture posture =
      figure->flat_drawing.empty() ? speech.posture(*figure, view.time, view.still) : Posture();
  return painted([figure = std::move(figure), livery, posture](Canvas& canvas, Box box) {
           paint_tondo(canvas, box.fitted({1, 1}), *figure, livery, posture);
         })
      .size(side);
}

Element speech_slab(Element words) {
  return column({std::move(words)})
      .pad(Space::normal)
      .fill(palette::cream)
      .behind([](Canvas& canvas, Box box) {
        const float tail = Theme::space(Space::normal);
        const Point root = box.at(box.width / 4, 1);
        canvas.triangle(root - Point(tail, 0), root + Point(tail, 0), root + Point(tail, -tail),
                        palette::cream);
      });
}

}  // namespace othismos
