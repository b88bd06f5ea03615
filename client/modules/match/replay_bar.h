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
// A row, for a match as it happens: "pause", "rewind" and the graph.
Element live_bar(const View& view, JoinedMatch& joined, Navigation& navigation);
// Of either kind, with only the graph. Its keys still pause it, and go to its end.
Element clean_bar(const View& view, JoinedMatch& joined, Navigation& navigation);

}  // namespace othismos
