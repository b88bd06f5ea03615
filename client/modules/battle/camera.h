// Which part of the board is in view, and how large.
#pragma once

#include "client/modules/ground/board.h"

namespace othismos {

class BattleCamera {
 public:
  // At first the whole map is as large as the stage allows, unless its tiles would be too small.
  Board board(const wire::Ground& ground, Box stage) const;

  bool can_zoom(int way) const;
  void zoom(int way);
  // What lies at that point of the stage stays there.
  void zoom_at(int way, const wire::Ground& ground, Box stage, Point point);

  // These two move it by at most what `seconds` allows. If `still` it jumps, and never slides.
  // Keeps the cell well within the stage.
  void follow(const Board& shown, int cell, float seconds, bool still);
  // Towards the edge that the point is at. False if it is at none.
  bool pan(const Board& shown, Point point, float seconds, bool still);

 private:
  Point focus_;  // The middle of the view, in tiles.
  int zoom_ = 0;
  float panned_seconds_ = 0;
};

}  // namespace othismos
