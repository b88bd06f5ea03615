// What the map's screen says of places, forces and players.
#pragma once

#include "client/modules/world/map_cursor.h"

namespace othismos {

// Why one might go there. Empty if there is no reason.
std::string note_on_place(const Outlook& outlook, int place);
// Who leads it, or how fresh the news of it is.
std::string sighting_of(const Outlook& outlook, const wire::Force& force);

// What choosing the target would do, or else what to do next. `choose` names the control for that.
std::string map_advice(const Outlook& outlook, const DayOrders& orders, const MapTarget& target,
                       const std::string& choose);

struct RollCallEntry {
  int seat = 0;
  std::string name;
  std::string state;
  bool awaited = false;
  bool can_hand_over = false;
};

// The players who are still in the campaign, and which of them the day waits for.
std::vector<RollCallEntry> roll_call(const wire::Table& table, const std::vector<int>& awaited,
                                     bool fighting);

}  // namespace othismos
