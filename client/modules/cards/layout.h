// Where things lie on the card table.
#pragma once

#include "client/modules/match/match_module.h"

namespace othismos {

constexpr Box cell_box(int cell) {
  return board_window.part(190, 30, 168, 168).across(cell % 3, 6).down(cell / 3, 6);
}

constexpr Box hand_box(Livery livery, int card) {
  return board_window.part(livery == Livery::ours ? 22 : 762, 10, 112, 112).down(card, -1);
}

inline constexpr std::array capture_names{"rank", "Same", "Plus", "chain"};

// "2 by Plus"
inline std::string capture_in_words(const wire::Capture& capture) {
  return fmt::format("{} by {}", capture.cells_size(), name_in(capture_names, capture.cause()));
}

}  // namespace othismos
