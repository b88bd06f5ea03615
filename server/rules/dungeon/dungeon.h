// Dungeons as the campaign sees them: check, apply and project.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// One that a quest has opened there, or that is still being left. Otherwise null.
const Dungeon* dungeon_at(const Realm& realm, const Spot& spot);

Verdict check_delve(const State& state, ForceId id, const wire::DelveCommand& command);
// The command must have passed its check.
void delve(const Play& play, ForceId id, const wire::DelveCommand& command);

// A day's wandering at a dungeon: the company goes down, and explores until it must fight.
void press_on(const Play& play, ForceId id);

// Brings up the companies of any dungeon that one is about to march from. Returns whether it did.
bool climb_out_to_march(const Play& play);
void leave_deserted_dungeons(Realm& realm);
// The steps begin again, and a dungeon whose master is beaten is left for good.
void dawn_below(const Play& play);

void show_entrances(const Realm& realm, wire::Almanac& almanac);
// Leaves the entity empty unless the company is the first of those in a dungeon.
void show_delve(const Realm& realm, ForceId id, wire::Entity& entity);
void forget_the_unseen(const Delving& rules, Delve& delve);

}  // namespace othismos::campaign
