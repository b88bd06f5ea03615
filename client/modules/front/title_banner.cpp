#include "client/modules/front/title_banner.h"

namespace othismos {
namespace {

// It is lettering in a picture, so it goes by its box and not by the text scale.
void paint_game_title(Canvas& canvas, Box box, float opacity) {
  const float unit = box.height;
  const Type name{unit * 0.6F, palette::clay.faded(opacity), Align::centre, true, unit * 0.11F};
  const Type greek{unit * 0.15F, palette::dust.faded(opacity), Align::centre, false, unit * 0.1F};
  const Point middle = box.at(box.width / 2, unit * 0.44F);
  canvas.text("OTHISMOS", middle, name);
  canvas.text("ΩΘΙΣΜΟΣ", box.at(box.width / 2, unit * 0.85F), greek);
  const Point out(canvas.measure("OTHISMOS", name).x / 2 + unit * 0.6F, 0);
  for (const Point at : {middle - out, middle + out})
    canvas.draw("palmette", Box::around(at, unit / 2), {Colour{}.faded(opacity)});
}

}  // namespace

Element title_banner(const View& view, float apart, float title_opacity) {
  constexpr float title_share = 0.29F;
  // Any taller, and the walls' rear ranks would be cut off.
  constexpr float tallest_for_width = 0.345F;
  const float em = view.theme.length(1_em);
  const float left_for_choices = view.theme.length(view.cramped() ? 13_em : 17.5_em);
  const float height = std::min(view.size.y - left_for_choices, view.size.x * tallest_for_width);
  return painted([=](Canvas& canvas, Box box) {
           const float title = box.height * title_share;
           paint_game_title(canvas, box.part(0, 0, box.width, title), title_opacity);
           frieze(canvas, box.part(0, title, box.width, box.height - title), apart);
         })
      .height(Em{height / em});
}

}  // namespace othismos
