// When events are told, and how the allies who are there decide them.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Null if the fixture has nothing to tell the company today.
const Event* news_from(const Realm& realm, const Company& company, const Fixture& fixture);

void convene(const Play& play, ForceId id, const Event& event);
// For each company at leisure: any event that waits where it stands; or, the morning after a day
// that it spent in peace, perhaps one by chance.
void tell_events(const Play& play);

bool must_vote(const Realm& realm, ForceId id);
Verdict check_vote(const Realm& realm, ForceId id, const wire::Vote& vote);
void cast_vote(Realm& realm, ForceId id, const wire::Vote& vote);
// Settles each council that has all its votes.
void count_votes(const Play& play);

}  // namespace othismos::campaign
