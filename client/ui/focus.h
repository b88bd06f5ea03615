// Which node of a layer has the keys and the gamepad, and how that moves.
#pragma once

#include "client/ui/layer.h"

namespace othismos {

// Null takes it away.
void give_focus(const Layer& layer, const Node* node);
// After a layout, when nodes may have come or gone. With the mouse in use, nothing need have it.
void settle_focus(const Layer& layer, Device device);
// Scrolls the focus into sight, if it has moved. Returns whether the layer must be placed again.
bool reveal_focus(const Layer& layer);

// These return whether there was anywhere to go.
// To the nearest that way. Where a list has more to show before that, it scrolls.
bool move_focus(const Layer& layer, Point way);
// To the next or, with -1, the one before, in the order in which they were declared.
bool cycle_focus(const Layer& layer, int step);
bool swap_board_and_buttons(const Layer& layer);
// The list that has the focus, or else the largest that overflows, by that share of its height.
bool scroll_pages(const Layer& layer, float pages);

}  // namespace othismos
