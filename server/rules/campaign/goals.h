// How a campaign is won.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// At nightfall: cities change hands, sieges lengthen, and the campaign may end.
void judge_day(const Play& play);

// At any time: ends the campaign if its quest is finished, the relic lost, or a side has no
// company.
void judge_moment(const Play& play);

// The aim, the progress and the marked places, all of which are public.
void describe_goal(const Realm& realm, wire::Almanac& almanac);

}  // namespace othismos::campaign
