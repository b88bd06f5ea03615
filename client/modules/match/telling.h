#pragma once

#include <fmt/core.h>

#include "client/modules/common/words.h"
#include "client/paint/palette.h"

namespace othismos {

// A cue in words.
struct Telling {
  std::optional<int> unit;  // Whom it is about.
  std::string text;         // For the chronicle. Empty if it is not worth a line.
  std::string roll;
  std::string label;  // Floats over `label_unit`.
  Colour label_colour = palette::cream;
  std::optional<int> label_unit;  // If it is not `unit`.
  bool minor = false;             // It is told only in the chronicle that is opened to be read.
  bool major = false;             // It stays in sight a while after later lines.
};

using Tellings = std::vector<Telling>;

inline std::string roll_over(const wire::Check& check) {
  return check.roll() == 0 ? "" : fmt::format("{} / {}+", check.roll(), check.needed());
}

inline std::string roll_under(const wire::Check& check) {
  return check.roll() == 0 ? "" : fmt::format("{} / ≤{}", check.roll(), check.needed());
}

inline std::string dice(int roll) { return roll > 0 ? fmt::format("dice {}", roll) : ""; }

}  // namespace othismos
