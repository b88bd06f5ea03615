// The painted map, and what stands on it.
#pragma once

#include "client/modules/world/map_layout.h"
#include "client/paint/canvas.h"
#include "client/state/lore.h"

namespace othismos {

struct Chart {
  const Outlook& outlook;
  const Lore& lore;
  const MapLayout& layout;
  MapTarget pointed;
  const Outlook::Journey* journey = nullptr;  // The way that is lit.
  bool cursor = false;                        // The keys or the gamepad do the pointing.
  std::vector<int> open;                      // The places that can be chosen.
};

// It fills the whole stage.
void paint_chart(Canvas& canvas, const Chart& chart);

}  // namespace othismos
