// The words on the map: which there is room for, and where.
#pragma once

#include <functional>

#include "client/modules/world/map_layout.h"

namespace othismos {

struct MapLabel {
  enum class Kind : std::uint8_t { name, near_name, pointed_name, order, battle, prospect };

  Kind kind = Kind::name;
  std::string words;
  Box box;
  wire::Prospect::Outlook outlook = wire::Prospect::EVEN;  // Of a prospect.
};

// The room that a label takes.
using LabelMeasure = std::function<Point(const std::string& words, MapLabel::Kind kind)>;

// None overlaps another. Lesser places go without, but the one that is pointed at never does.
std::vector<MapLabel> map_labels(const Outlook& outlook, const MapLayout& layout,
                                 std::optional<int> pointed, const LabelMeasure& measure);

bool place_in_sight(const WorldView& world, int place);
// Where a place wears the badge of a goal, or of a lesser quest.
Box badge_box(const MapLayout& layout, int place, bool main);
// Where the levy's standard stands.
Box standard_box(const MapLayout& layout, int place);

}  // namespace othismos
