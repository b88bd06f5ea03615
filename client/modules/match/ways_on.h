// Where a player can go from a match that has ended.
#pragma once

#include "client/modules/common/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// From one battle of a campaign, back to the campaign. It is named "way-on".
Elements ways_on_from_battle(JoinedMatch& joined, Navigation& navigation);
// "rematch" and "watch-replay" if they can be had, and "way-on", which leaves the match.
Elements ways_on_from_match(JoinedMatch& joined, Navigation& navigation);

// To the result from which it was opened, if that is still up, and otherwise to the list.
void leave_replay(JoinedMatch& joined, Navigation& navigation);

}  // namespace othismos
