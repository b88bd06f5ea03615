// A phalanx that is typed in, for the tests of its models.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

using FilesOfMen = std::vector<std::vector<int>>;

inline wire::BattleOrder order_of_files(const FilesOfMen& files) {
  wire::BattleOrder order;
  for (const std::vector<int>& men : files)
    order.add_files()->mutable_men()->Add(men.begin(), men.end());
  return order;
}

inline FilesOfMen files_in(const wire::BattleOrder& order) {
  FilesOfMen files;
  for (const auto& file : order.files()) files.emplace_back(file.men().begin(), file.men().end());
  return files;
}

// Men 1 to 9 are of side 0, and men 11 to 19 of side 1. Each file is given from its front.
inline PhalanxView small_phalanx(const FilesOfMen& first = {{1, 2}, {3, 4}},
                                 const FilesOfMen& second = {{11, 12}, {13, 14}}) {
  PhalanxView view;
  view.pitch.set_files(static_cast<int>(first.size()));
  view.pitch.set_health(16);
  view.clash.set_phase(wire::Clash::FIGHTING);
  view.clash.mutable_shifts()->Resize(view.pitch.files(), 0);
  for (int id = 1; id < 20; ++id) {
    view.characters[id].set_side(id / 10);
    view.men[id].set_id(id);
    view.men[id].set_health(16);
  }
  *view.walls[0].mutable_order() = order_of_files(first);
  *view.walls[1].mutable_order() = order_of_files(second);
  view.walls[1].set_side(1);
  return view;
}

}  // namespace othismos
