#include "client/modules/overture.h"

#include "client/ui/ornament.h"

namespace othismos {

std::optional<Screen> Overture::draw(Ui& ui) {
  constexpr float clash = 1.3F;
  const float charge = std::min(1.F, seconds_ / clash);
  const float after = std::max(0.F, seconds_ - clash);
  const float recoil = 26 * std::abs(std::sin(9 * after)) * std::exp(-4 * after);
  frieze(ui.canvas, title_frieze_top, 1100 * (1 - charge * charge) + recoil);
  paint_title(ui.canvas, eased(after * 2));
  ui.canvas.text("The push of shields, when two lines meet and one must give.", {640, 520},
                 {24, palette::cream.faded(eased(after * 2 - 0.5F)), Align::centre});

  const bool skipped = ui.input().click || ui.input().key != Key::Unknown;
  return skipped || after > 2 ? std::optional(Screen::menu) : std::nullopt;
}

void paint_title(Canvas& canvas, float opacity) {
  canvas.text("OTHISMOS", {647, 58}, {76, palette::clay.faded(opacity), Align::centre, true, 14});
  canvas.text("ΩΘΙΣΜΟΣ", {646, 108}, {18, palette::dust.faded(opacity), Align::centre, false, 12});
  for (const float x : {300.F, 980.F}) {
    canvas.draw("palmette", Box::around({x, 60}, 64), {Colour{}.faded(opacity)});
  }
}

}  // namespace othismos
