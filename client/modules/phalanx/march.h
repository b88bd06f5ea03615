// The men, the seams between the walls and the camera, on their way to where they belong.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

class LineMarch {
 public:
  // Under reduced motion, `still`, all of them are there at once.
  void advance(const LineUp& lines, const std::optional<ReserveBench>& bench, float seconds,
               bool still);
  // He is in the player's hand, and walks on from there when he is let go.
  void carry(int man, Point to) { men_[man] = to; }

  const Footholds& men() const { return men_; }
  // Far out of sight for a man who is not shown.
  Point spot(int man) const { return men_.contains(man) ? men_.at(man) : Point(0, -100); }
  // How far each file's has got to the right of the middle.
  const std::vector<float>& seams() const { return seams_; }
  Box extent() const { return extent_.value_or(cell_around({})); }

 private:
  Footholds men_;
  std::vector<float> seams_;
  std::optional<Box> extent_;
};

}  // namespace othismos
