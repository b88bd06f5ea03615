// Where a player can go from a match that has ended, or from a puzzle that has gone wrong.
#pragma once

#include "client/modules/common/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// From one battle of a campaign, back to the campaign. It is named "way-on".
Elements ways_on_from_battle(JoinedMatch& joined, Navigation& navigation);
// "rematch" and "watch-replay" if they can be had, and "way-on", which leaves the match. A
// puzzle has "try-again", "next-puzzle" and "all-puzzles", of which the likeliest is named
// "way-on".
Elements ways_on_from_match(JoinedMatch& joined, Navigation& navigation);

// It gives up a puzzle that is under way, and sets it out afresh. Nothing in any other match.
Element start_over_button(JoinedMatch& joined, Navigation& navigation);

// To the result from which it was opened, if that is still up, and otherwise to wherever it was.
void leave_replay(JoinedMatch& joined, Navigation& navigation);

}  // namespace othismos
