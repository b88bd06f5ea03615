// The cards beside the map.
#pragma once

#include "client/modules/world/map_cursor.h"
#include "client/ui/widgets.h"

namespace othismos {

// Of a force, a route or a place, and of those who are at that place. It is named "gazetteer".
Element gazetteer(const View& view, const Outlook& outlook, const Lore& lore,
                  const MapTarget& target);

// The player's heroes and levy at a glance, and some advice.
Element company_card(const Outlook& outlook, const Lore& lore, const std::string& advice);

}  // namespace othismos
