// The controls of one who only watches.
#pragma once

#include "client/modules/common/navigation.h"
#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

// A row, for a replay or the past of a match. Its track is named "seek".
Element replay_bar(const View& view, JoinedMatch& joined, Navigation& navigation);
// "turning-point" and "try-from-here", where the replay has a use for them.
Elements review_buttons(JoinedMatch& joined);
// A row, for a match as it happens: "pause", "rewind" and the graph. A clean one has only that.
Element live_bar(const View& view, JoinedMatch& joined, Navigation& navigation, bool clean);

}  // namespace othismos
