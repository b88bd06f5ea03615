// The buttons under a campaign's map.
#pragma once

#include "client/modules/common/navigation.h"
#include "client/modules/world/map_model.h"
#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

struct MapOrderProps {
  const View& view;
  Outlook outlook;
  MapModel& model;
  JoinedMatch& joined;
  Navigation& navigation;
  Element scheme;  // The button for the levy, or for a ruse.
  std::function<void(wire::DayOrder::Kind)> order;
  Callback wait;
  Callback watch;
};

// One who leads no company gets only those for looking on.
Elements map_orders(const MapOrderProps& props);

}  // namespace othismos
