// The map as a board: what the mouse, the keys and the gamepad do on it.
#pragma once

#include "client/modules/world/map_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// The board's callbacks each hold a copy.
struct MapControls {
  MapModel& model;
  Outlook outlook;
  std::function<void(const MapModel::Choice&)> carry_out;
};

// What the player is pointing at, by whichever device is in use.
MapTarget target_on_map(const MapModel& model, const Outlook& outlook, Device device);

// Its spots are "place:N" and "force:N", of those in view.
Element map_board(const View& view, const Lore& lore, const MapControls& controls);

}  // namespace othismos
