#include "client/modules/lobby/posters.h"

#include <fmt/core.h>

#include "client/modules/battle/ground.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {

void paint_world_card(Canvas& canvas, Box box, const wire::WorldMap& world) {
  const Box picture = box.take(box.height - 50);
  const float width = picture.height * 896 / 576;
  canvas.draw(world.art(), picture.part((picture.width - width) / 2, 0, width, picture.height));
  box.take(8);
  canvas.paragraph(world.text(), box, {16, palette::cream, Align::centre});
}

void paint_pitch_card(Canvas& canvas, Box box, const wire::Pitch& pitch) {
  const Box picture = box.take(box.height - 76);
  canvas.fill(picture.part(0, 0, picture.width / 2, picture.height), palette::clay);
  canvas.fill(picture.part(picture.width / 2, 0, picture.width / 2, picture.height),
              palette::glaze);
  canvas.frame(picture, palette::terracotta);
  for (int file = 0; file < pitch.files(); ++file) {
    for (const int column : {-2, -1, 1, 2}) {
      const std::string figure =
          std::abs(column) == 1 ? "figures/hoplite-sword" : "figures/hoplite-spear";
      const Point offset(46 * column + (column < 0 ? 18 : -18),
                         18 * (2 * file + 1 - pitch.files()));
      canvas.draw(column < 0 ? figure : red_figure(figure),
                  Box::around(picture.centre() + offset, 54), {.mirrored = column > 0});
    }
  }
  box.take(10);
  canvas.paragraph(pitch.text(), box, {17, palette::cream, Align::centre});
}

void paint_map_card(Canvas& canvas, Box box, const wire::MapView& map, bool monsters,
                    const Lore& lore) {
  const Board board = Board::fitted(map.ground(), box.take(box.height - 90));
  paint_ground(canvas, board, map.ground(), lore);
  paint_goals(canvas, board, map.ground());
  canvas.frame(board.extent().inset(-2), palette::glaze);
  box.take(6);
  canvas.paragraph(map.ground().text(), box.take(42), {16, palette::cream, Align::centre});
  const std::string aim = monsters ? fmt::format("{} For level {}: {}", objective_of(map.ground()),
                                                 map.level(), map.monsters())
                                   : objective_of(map.ground());
  canvas.paragraph(aim, box, {16, palette::gold, Align::centre});
}

}  // namespace othismos
