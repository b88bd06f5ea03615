// How a campaign is won.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// At nightfall: cities change hands, sieges lengthen, and the campaign may end.
void judge_day(const Play& play);

// At any time: ends the campaign if its quest is finished, the relic lost, or a side has no
// company.
void judge_moment(const Play& play);

// Where that side wins the hunt by bringing the relic.
std::vector<int> havens_of(const Realm& realm, Side side);

// The aim, the progress and the marked places, as that side knows them.
void describe_goal(const Realm& realm, Audience eyes, wire::Almanac& almanac);

}  // namespace othismos::campaign
