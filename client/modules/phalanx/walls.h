// The two shield walls.
#pragma once

#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

// Whom the player is concerned with.
struct WallMarks {
  std::optional<int> chosen;
  std::optional<int> pointed;
  std::optional<int> target;  // Of the blow that is pointed at.
  std::optional<int> file;    // The one that is lit.
  bool arranging = false;
};

void paint_fallen(const PhalanxStage& stage);
// `under_tabs` paints what lies over the men and must not hide their numbers.
void paint_men(const PhalanxStage& stage, const std::optional<PhalanxBeat>& beat,
               const WallMarks& marks = {}, const std::function<void()>& under_tabs = {});

// Those between neighbours: all of ours, or else the one man's, with marks on his distant kin.
void paint_bonds(const PhalanxStage& stage, bool all, std::optional<int> man);

}  // namespace othismos
