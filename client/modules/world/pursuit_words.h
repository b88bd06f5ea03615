// What the map says of those who hunt the player's company.
#pragma once

#include "client/modules/world/day_orders.h"
#include "client/paint/palette.h"

namespace othismos {

// The one that will come first. Null if there is none, or no order is asked for.
const wire::Pursuit* nearest_pursuit(const Outlook& outlook);

const char* word_for(wire::Prospect::Outlook outlook);
Colour colour_of(wire::Prospect::Outlook outlook);

// Who is coming and when. Empty if nobody is.
std::string pursuit_warning(const Outlook& outlook);

// A line for each pursuer that could be met by a stand there, and for what shapes that fight.
std::vector<std::string> prospects_at(const Outlook& outlook, int place);

}  // namespace othismos
