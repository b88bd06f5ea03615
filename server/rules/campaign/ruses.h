// Scouts, decoys and false trails.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// A versus campaign has four companies at most, so each has a second number for its decoy.
constexpr int second_numbers = 4;

// Refuses if the company can use none today.
Verdict check_wiles(const Realm& realm, const Company& company);
std::vector<wire::Ruse> ruses_open(const Realm& realm, const Company& company);
Verdict check_ruse(const Realm& realm, const Company& company, const wire::Ruse& ruse);
void use_ruse(const Play& play, ForceId id, const wire::Ruse& ruse);

// Each goes a day's march, or ends if it is there.
void lead_decoys(const Play& play);

// Those that an enemy has met, or that its scout has had a good look at.
void unmask_decoys(const Play& play);

// Those that the company has left, or has laid in their place.
std::vector<wire::Track> tracks_of(const Realm& realm, const Company& company, Side tracker);

}  // namespace othismos::campaign
