// The buttons by which an ally comes into another's battle.
#pragma once

#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

// Empty unless the player's company is within call of a battle.
Element aid_button(JoinedMatch& joined, TextSize size = TextSize::body);

// Empty but for a spectator of a campaign that takes helpers.
Element helping_button(JoinedMatch& joined, TextSize size = TextSize::body);

// Who is on the way to the battle in hand, and when they come. Empty if nobody is.
std::string arrivals_in_words(const JoinedMatch& joined);

// Empty unless somebody only looks on at the battle in hand.
Element loan_button(JoinedMatch& joined, int unit, const std::string& hero);

}  // namespace othismos
