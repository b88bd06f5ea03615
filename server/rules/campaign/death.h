// What a death costs a hero, and a rout a company.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// For one who has just fallen in battle.
void scar(const Play& play, ForceId id, Companion& fallen);

// Tells how a hero who fell is won back, if the battle's aftermath has neither buried nor woken
// them.
void mourn(const Play& play, ForceId id, int hero);

// By a day's rest at a temple, which takes what it can of its price.
void win_back(const Play& play, ForceId id, Companion& fallen);

// Where deaths are final, the dead leave the company, and their bags and coins go to the living.
// One must be alive.
void bury(const Play& play, ForceId id);

// For a company that has lost, and has nobody left alive or no way back. It wakes at a temple,
// or in a conquest at its own city; or else it is out of the campaign.
void rout(const Play& play, ForceId id, bool on_the_march);

bool held_against(const Realm& realm, ForceId id, const Spot& spot);

}  // namespace othismos::campaign
