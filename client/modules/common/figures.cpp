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
  medallion_ground(canvas, livery, box, look.tint);
  paint_bust(canvas, figure, ink_of(livery), box.inset(box.width * 4 / 64), BustShape::round, look);
}

void portrait(Canvas& canvas, const Figure& figure, Livery livery, Box box,
              const Posture& posture) {
  portrait(canvas, livery, box, [&](Box square) {
    Stance stance = stance_showing(figure.view, square, livery != Livery::ours);
    stance.ink = ink_of(livery);
    paint_figure(canvas, figure, posture, stance);
  });
}

}  // namespace othismos
