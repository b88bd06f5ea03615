// Where the places, the tokens and the names stand on the screen, so that none hides another.
#pragma once

#include "client/modules/world/map_camera.h"
#include "client/modules/world/map_cursor.h"

namespace othismos {

class MapLayout {
 public:
  // `lags` say how far each force that is still walking is from its spot, on the map.
  MapLayout(const WorldView& world, const MapProjection& projection,
            const std::map<int, Point>& lags = {});

  const MapProjection& projection() const { return projection_; }
  // The side of a place's marker. It grows less than the map, so that zooming in makes room.
  float marker() const { return marker_; }
  Point at(int place) const { return projection_.to_screen(point_of(world_, place)); }
  Point at(const wire::Spot& spot) const { return projection_.to_screen(point_of(world_, spot)); }
  Box place_box(int place) const { return Box::around(at(place), marker_); }
  // By force. Those at a place stand round it.
  const std::map<int, Box>& tokens() const { return tokens_; }

  // A force comes before a place, and a place before a route.
  MapTarget target_at(Point on_screen) const;

 private:
  void stand_round(const wire::Spot& spot, const std::vector<int>& forces);
  float crowding(Box token) const;

  const WorldView& world_;
  MapProjection projection_;
  float marker_;
  std::map<int, Box> tokens_;
};

// Finds room for labels, the most important first.
class LabelRoom {
 public:
  explicit LabelRoom(Box bounds) : bounds_(bounds) {}

  void keep_clear(Box box) { taken_.push_back(box); }
  // Beside the anchor and clear of all so far, under it if that can be. Nothing if there is no
  // room.
  std::optional<Box> claim(Box anchor, Point size, bool rather_above = false);
  // Likewise; but with no room, where it covers least.
  Box insist(Box anchor, Point size, bool rather_above = false);

 private:
  std::pair<Box, float> best_beside(Box anchor, Point size, bool rather_above) const;

  Box bounds_;
  std::vector<Box> taken_;
};

float area_shared(Box one, Box other);

}  // namespace othismos
