// The two ends of a campaign: its setting out, and how it came out.
#pragma once

#include "client/modules/world/map_cursor.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// The scene and the aim, in the map's place. Its button is named "set-out".
Element campaign_opening(const View& view, const Outlook& outlook, const Lore& lore,
                         const Callback& set_out);

Element campaign_result(const View& view, const Outlook& outlook, const Lore& lore);

}  // namespace othismos
