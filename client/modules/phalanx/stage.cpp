#include "client/modules/phalanx/stage.h"

namespace othismos {

std::optional<int> Stage::man_under_pointer() const {
  for (const auto& [man, where] : spots) {
    if (ui.over(reach_of(where)) && view.man(man).status() == wire::Hoplite::STANDING) return man;
  }
  return std::nullopt;
}

std::map<int, Point> places_on(const Stage& stage, bool with_bench) {
  std::map<int, Point> places;
  for (const wire::Wall& wall : stage.view.walls) {
    const bool ours = wall.side() == stage.side();
    const wire::BattleOrder& order = wall.order();
    for (int file = 0; file < order.files_size(); ++file) {
      for (int rank = 0; const int man : order.files(file).men())
        places[man] = stage.place(ours, file, rank++);
    }
    if (!ours || !with_bench) continue;
    for (int index = 0; const int man : order.queue()) places[man] = Stage::bench(false, index++);
    for (int index = 0; const int man : order.reserve()) places[man] = Stage::bench(true, index++);
  }
  return places;
}

}  // namespace othismos
