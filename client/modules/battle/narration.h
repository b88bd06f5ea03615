#pragma once

#include "client/modules/battle/words.h"
#include "client/ui/palette.h"

namespace othismos {

// A cue in words.
struct Telling {
  std::optional<int> unit;  // Whom it is about.
  std::string text;         // For the chronicle. Empty if it is not worth a line.
  std::string roll;
  std::string cry;  // Floats over `cry_unit`.
  Colour cry_colour = palette::cream;
  std::optional<int> cry_unit;  // If it is not `unit`.
};

std::vector<Telling> narrate(const wire::SkirmishCue& cue, const SkirmishView& view,
                             const wire::Table& table, const Lore& lore);

}  // namespace othismos
