// What each painter of the board draws from, for one frame.
#pragma once

#include "client/modules/phalanx/march.h"
#include "client/paint/ornament.h"
#include "client/state/lore.h"

namespace othismos {

struct PhalanxStage {
  Canvas& canvas;
  Box box;
  LineUp lines;
  const LineMarch& march;
  const Lore& lore;
  CellScale scale{march.extent(), box};

  // On the screen, as he walks to his place.
  Point spot(int man) const { return scale.to_screen(march.spot(man)); }
  // Lengths are in shares of a file's height.
  float length(float share) const { return share * scale.unit(); }
  Point offset(float across, float down) const { return Point(across, down) * scale.unit(); }
  Box square(Point centre, float share) const { return Box::around(centre, length(share)); }
  // 1 if he faces right, and otherwise -1.
  float forward(int man) const { return lines.ours(man) ? 1 : -1; }

  // The size that is wanted, or less if the words would not fit that width.
  Type fitted(const std::string& words, Type type, float width) const {
    type.size *= std::min(1.F, width / std::max(1.F, canvas.measure(words, type).x));
    return type;
  }
};

}  // namespace othismos
