// A company's hoplites between battles.
#pragma once

#include <functional>

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

int room_in_levy(const Realm& realm, const Company& company);
Verdict check_levy_room(const Realm& realm, const Company& company);

void recruit(const Play& play, ForceId id, int men);
// If there is no room for them, the least of the levy go home.
void take_allies(const Play& play, ForceId id, const Allies& allies);

// A day's rest.
void tend_levy(const Realm& realm, Company& company, bool at_temple);

// Their comrades' ties to them go too.
void discharge(std::vector<Soldier>& levy, const std::function<bool(int index)>& goes);

}  // namespace othismos::campaign
