// What the seed deals of each quest, and the steps that lead on by themselves.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

int place_dealt(const Realm& realm, QuestStep step);

// Whether a side quest can be begun in this campaign.
bool is_dealt(const Realm& realm, const Quest& quest);

// Whether it is the main quest, or one of the leads that have been dealt to it.
bool is_needed(const Realm& realm, const Quest& quest);

// The present step of each quest that is under way.
std::vector<QuestStep> open_steps(const Realm& realm, Side side);

// Where that step sends a company today: to its own place, to its first open lead, or to the levy.
int place_marked(const Realm& realm, Side side, QuestStep step);

// Wakes its guard, begins its leads, or calls out the Host.
void begin_step(const Play& play, Side side, QuestStep step);

// Each quest goes on from a step whose leads are all finished; or, `after_victory` over the Host,
// from one of war.
void advance_quests(const Play& play, bool after_victory = false);

}  // namespace othismos::campaign
