// Where things lie on the card table, on a stage of any shape.
#pragma once

#include <optional>

#include "client/paint/ornament.h"

namespace othismos {

class TableLayout {
 public:
  explicit TableLayout(Box stage);

  // The terracotta band that the cells lie on. It has the whole height of the stage.
  Box band() const;
  Box cells() const { return Box::around(stage_.centre(), 3 * pitch_); }
  Box cell(int index) const;
  Box held(Livery livery, int place) const;
  // From one cell to the next.
  float pitch() const { return pitch_; }
  // The board and both hands, in the same proportions on every stage.
  Box extent() const;

  std::optional<int> cell_at(Point point) const;
  // In the player's own hand, which holds that many.
  std::optional<int> held_at(Point point, int count) const;

 private:
  Box stage_;
  bool paired_;  // On a low stage, each hand lies in two columns.
  float pitch_;
};

}  // namespace othismos
