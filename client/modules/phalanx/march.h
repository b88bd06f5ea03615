// The men, the seams between the walls, the sun and the camera, on their way to where they belong.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

// The clip that a man keeps up between beats.
struct HopliteBearing {
  std::string clip;
  std::string last_clip;
  float lingering = 0;  // How much of the last is still in it.
  bool backward = false;
};

class LineMarch {
 public:
  // Under reduced motion, `still`, all of them are there at once.
  void advance(const LineUp& lines, const std::optional<ReserveBench>& bench, float seconds,
               bool still);
  // He is in the player's hand, and walks on from there when he is let go.
  void carry(int man, Point to) { men_[man] = to; }

  const Footholds& men() const { return men_; }
  // Where each of them fell.
  const Footholds& fallen() const { return fallen_; }
  // Far out of sight for a man who is not shown.
  Point spot(int man) const;
  HopliteBearing bearing(int man) const;
  // How far each file's has got to the right of the middle.
  const std::vector<float>& seams() const { return seams_; }
  Box extent() const { return extent_.value_or(Box(-4, 0, 8, 0)); }
  // From 0 at dawn to 1 at sunset.
  float hour() const { return hour_; }

 private:
  void lay_out_fallen(const LineUp& lines);
  void move_men(const LineUp& lines, const std::optional<ReserveBench>& bench, float seconds);

  Footholds men_;
  Footholds fallen_;
  std::map<int, HopliteBearing> bearings_;
  std::vector<float> seams_;
  std::optional<Box> extent_;
  float hour_ = 0;
};

}  // namespace othismos
