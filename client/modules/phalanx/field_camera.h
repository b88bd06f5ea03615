// The oblique view: each file lies below the last and half a rank to its left, so that a man's head
// comes between the shields of the file beyond him.
#pragma once

#include "client/modules/phalanx/line_up.h"

namespace othismos {

// In a rig's units, as the hoplite is drawn.
inline constexpr float shield_radius = 45;
inline constexpr Point shield_from_feet(16, -116);

// What must be in sight, in cells as the view slants them. It has room for any formation, so that
// it seldom changes.
Box field_extent(const LineUp& lines, const std::optional<ReserveBench>& bench = {});

class FieldCamera {
 public:
  // The men are as large as lets the extent fit that part of the screen.
  FieldCamera(Box extent, Box screen);

  // Of so many of a rig's units.
  float length(float units) const { return units * zoom_; }
  float lane_depth() const { return cell_.y; }

  // These two are at the height of the shields.
  Point to_screen(Point at) const;
  Point to_cells(Point at) const;
  // The point of the ground under it. A file's lane is half a cell to either side.
  Point ground(Point at) const;

  // Of a man in that place. The walls stand a little apart.
  Point feet(Point place, bool ours) const;
  Point shield(Point place, bool ours) const;

  void jolt(Point by) { origin_ = origin_ + by; }

 private:
  float zoom_ = 1;
  Point cell_;
  Point origin_;
};

}  // namespace othismos
