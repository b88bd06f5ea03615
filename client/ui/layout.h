// Gives every node its box.
#pragma once

#include <map>

#include "client/ui/measure.h"

namespace othismos {

// How far each list of one layer has been moved from the end at which it starts.
using Scrolling = std::map<std::string, float>;

// Puts that much of the content above the list's top, as far as it goes. Returns whether it moved.
bool scroll_to(Scrolling& scrolling, const Node& list, float offset);
// Where the bar of a list that overflows runs, and its thumb.
Box scroll_track(const Node& list);
Box scroll_thumb(const Node& list);

// The root's widths must have been found.
void place(Node& root, Box box, const Measure& measure, const Scrolling& scrolling);

}  // namespace othismos
