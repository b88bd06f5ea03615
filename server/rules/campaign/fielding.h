// Into a battle and out of it: who takes the field, and what they bring back.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// The creatures that these companies would meet, if they fought together.
std::vector<const Creature*> band_against(const Realm& realm, const Breed& breed,
                                          const Forces& companies);

// Starts the skirmish or the phalanx that these forces make.
void field(const Play& play, Engagement& engagement);

// Carries wounds, deaths, experience and loot back to the companies.
void bring_back(Realm& realm, const Engagement& engagement);

// By the battle's own sides.
std::optional<Side> winner_of(const Engagement& engagement);

// Marks the cues from `first` on as this battle's.
void claim_cues(Cues& cues, std::size_t first, const Engagement& engagement);

}  // namespace othismos::campaign
