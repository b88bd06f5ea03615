// A floor, with all who stand on it.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/dungeon/dungeon_model.h"
#include "client/modules/ground/board.h"
#include "client/ui/element.h"

namespace othismos {

// It is good for one frame.
struct DungeonBoard {
  const DungeonModel& model;
  const wire::Delve& delve;
  const Lore& lore;
  std::vector<FigurePointer> heroes;
  float time = 0;

  Board placed(Box stage) const;
  // "cell:N", of those that can be walked to.
  std::vector<Spot> spots(Box stage) const;
  // That of whatever is drawn there, or else of the ground.
  std::optional<int> cell_at(Box stage, Point point) const;
  void paint(Canvas& canvas, Box stage) const;
};

}  // namespace othismos
