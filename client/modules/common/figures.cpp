#include "client/modules/common/figures.h"

#include "client/modules/common/wardrobe.h"

namespace othismos {

FigurePointer figure_of(const Costume& costume, const Lore& lore) {
  return lore.read_as<FigureSet>().figure(costume);
}

FigurePointer figure_of(const std::string& drawing, const Lore& lore) {
  return figure_of(Costume{{drawing}}, lore);
}

FigurePointer figure_of(const wire::Sheet& sheet, const Lore& lore, Held held) {
  if (sheet.has_outfit()) return figure_of(costume_of(sheet.outfit(), lore, held), lore);
  return figure_of(Costume{.drawings = {sheet.art()}, .size = sheet.size()}, lore);
}

FigurePointer figure_of(const wire::Force& force, const Lore& lore) {
  if (force.has_outfit()) return figure_of(costume_of(force.outfit(), lore, Held::melee), lore);
  return figure_of(force.art(), lore);
}

void medallion(Canvas& canvas, const Figure& figure, Livery livery, Box box, const Look& look) {
  canvas.draw(livery == Livery::ours ? "disc" : "octagon", box, {look.tint});
  paint_bust(canvas, figure, ink_of(livery), box.inset(box.width * 4 / 64), BustShape::round, look);
}

void portrait(Canvas& canvas, const Figure& figure, Livery livery, Box box,
              const Posture& posture) {
  const bool ours = livery == Livery::ours;
  const float border = box.height / 9;
  const float side = std::min(box.width * 1.1F, box.height - border);
  canvas.fill(box, ours ? palette::clay : palette::glaze);
  const Canvas::Clip clip(canvas, box);
  const Point middle = box.at(box.width / 2, box.height - 0.7F * border - side / 2);
  Stance stance = stance_showing(figure.view, Box::around(middle, side), !ours);
  stance.ink = ink_of(livery);
  paint_figure(canvas, figure, posture, stance);
  meander(canvas, box.part(0, box.height - border, box.width, border).inset(1),
          ours ? palette::glaze : palette::clay);
}

}  // namespace othismos
