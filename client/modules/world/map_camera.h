// Which part of the world's drawing a stage shows, and how large.
#pragma once

#include "client/modules/common/world_map.h"

namespace othismos {

// The drawing as it lies on the screen.
struct MapProjection {
  Box stage;
  Box extent;

  float scale() const { return extent.width / world_shape.x; }
  Point to_screen(Point on_map) const { return extent.at(0, 0) + on_map * scale(); }
  Point to_map(Point on_screen) const { return (on_screen - extent.at(0, 0)) * (1 / scale()); }
};

class MapCamera {
 public:
  // What it is to fill. It may change from one frame to the next.
  struct Frame {
    Box stage;
    float text_scale = 1;
  };

  MapProjection project(const Frame& frame) const;

  bool can_zoom(const Frame& frame, int by) const;
  // What is at `about`, on the map, stays where it is on the screen.
  void zoom(const Frame& frame, int by, Point about);
  // The map moves by that much on the screen.
  void drag(const Frame& frame, Point by);
  void centre_on(Point on_map) { centre_ = goal_ = on_map; }
  // Sets off to bring it well inside the stage, by the shortest way.
  void reveal(const Frame& frame, Point on_map);
  // Goes that share of the rest of its way.
  void glide(float share) { centre_ = between(centre_, goal_, share); }

 private:
  int level_ = 0;  // Steps from the usual scale. The scales are few, since each is drawn afresh.
  Point centre_ = world_shape * 0.5F;
  Point goal_ = centre_;
};

}  // namespace othismos
