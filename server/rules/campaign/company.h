// A company's life between battles.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// With the player's own heroes first, and ready-made ones in any places left.
void found_company(const Play& play, Seat seat, Side side, int allies, std::vector<Hero> own,
                   int level);

void rest(const Play& play, ForceId id);
void wander(const Play& play, ForceId id);

// Rolls for the creatures of a wild place.
void tempt_the_wild(const Play& play, ForceId id);

int least_level(const Realm& realm, const Company& company);
Verdict check_welcome(const Company& company, const ReadyMade& newcomer);
// At the level of its least hero.
void welcome(const Realm& realm, Company& company, const ReadyMade& newcomer);

// Every hero's level, by company and hero.
using Levels = std::map<std::pair<int, int>, int>;
Levels levels_in(const Realm& realm);
void tell_of_new_levels(const Play& play, const Levels& before);

}  // namespace othismos::campaign
