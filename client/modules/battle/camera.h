// Which part of the board is in view, and how large.
#pragma once

#include <vector>

#include "client/modules/ground/board.h"
#include "client/ui/view.h"

namespace othismos {

struct CameraFrame {
  Box window;
  Box clear;  // Where the action is kept.
  // How far the map's edges can be brought into the clear part, to get them from under a panel.
  Point slack;
  float covered_left = 0;  // How much of the clear part an open list hides for now.
};

// With `guided`, the lesson's guide has a side of the window to itself.
CameraFrame camera_frame(const View& view, Box stage, bool guided);

class BattleCamera {
 public:
  // At first the whole map is as large as the clear part allows, with room for whoever stands on
  // its top row, unless its tiles would be too small.
  Board board(const wire::Ground& ground, const CameraFrame& frame) const;

  // By one step. What lies at that point of the window stays there, if the map's edges allow.
  void zoom(int way, const wire::Ground& ground, const CameraFrame& frame, Point about);
  // The map moves by that much.
  void drag(Point by, const wire::Ground& ground, const CameraFrame& frame);

  // These two move it by at most what `seconds` allows. If `still` it jumps, and never slides.
  // Brings the cells, and whoever stands there, well into the clear part. If they can't all be
  // shown, the last is.
  void follow(const std::vector<int>& cells, const wire::Ground& ground, const CameraFrame& frame,
              float seconds, bool still);
  // Towards the window's edge, once the point has been there a moment. False if it has not.
  bool pan(Point point, const wire::Ground& ground, const CameraFrame& frame, float seconds,
           bool still);

 private:
  std::optional<Point> focus_;  // In tiles: what is in the middle of the clear part.
  int zoom_ = 0;
  float edge_seconds_ = 0;
};

}  // namespace othismos
