// The boxes that say who has yet to order.
#pragma once

#include "client/modules/world/map_words.h"
#include "client/ui/widgets.h"

namespace othismos {

// Each is named "roll:SEAT". Where they don't fit, a button "roll-call" lists them in a dialog,
// which is `listed` while it is open.
Element roll_call_boxes(const View& view, const std::vector<RollCallEntry>& entries, bool& listed,
                        const std::function<void(int seat)>& hand_over);

}  // namespace othismos
