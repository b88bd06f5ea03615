// What a company does in its own time, as the campaign sees it: check, apply and project.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

// Refuses if a battle or a council needs the company.
Verdict check_at_leisure(const State& state, ForceId id);

Verdict check_in_town(const State& state, ForceId id, const wire::TownCommand& command);
// The command must have passed its check.
void act_in_town(const Play& play, ForceId id, const wire::TownCommand& command);

// Each leaves the entity empty if the company has no such thing.
void show_stay(const Realm& realm, ForceId id, wire::Entity& entity);
void show_counter(const Realm& realm, ForceId id, wire::Entity& entity);
void show_wager(const Realm& realm, ForceId id, wire::Entity& entity);

}  // namespace othismos::campaign
