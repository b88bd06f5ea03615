// Allies who are not in a battle: those who look on, and those who come to its aid.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// The battle's own side for that company, if its friends are in it.
std::optional<Side> side_of_friends(const Realm& realm, const Engagement& engagement, ForceId id);
// Whether others can take a part in it, by coming to its aid or by borrowing a hero.
bool takes_help(const Realm& realm, const Engagement& engagement);

// The allies who have no battle of their own.
Forces onlookers_of(const State& state, const Engagement& engagement);
// The companies one route away that can still join it.
Forces within_call(const State& state, const Engagement& engagement);
Verdict check_aid(const State& state, ForceId id, int battle);
void go_to_aid(const Play& play, ForceId id, int battle);

// A company that follows one in a battle needs no telling.
void follow_into_battle(const Play& play);

// Brings on those whose time has come.
void bring_up_allies(const Play& play, Engagement& engagement);

}  // namespace othismos::campaign
