// Ostraka in a tavern, for coins or for a card. The house answers each move in the same step.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

using Challenge = wire::TownCommand::Challenge;

// The five of the highest tiers, or all if there are fewer.
Cards best_hand(Cards deck);

Verdict check_challenge(const Realm& realm, const Company& company, const Challenge& challenge);
void challenge_house(const Play& play, ForceId id, const Challenge& challenge);

// For a command that is a card or a forfeit.
Verdict check_in_wager(const Company& company, const wire::TownCommand& command);
void play_in_wager(const Play& play, ForceId id, const wire::TownCommand& command);

// What is played for; or, once it is over, what was won or lost.
std::string stakes_of(const Wager& wager);

}  // namespace othismos::campaign
