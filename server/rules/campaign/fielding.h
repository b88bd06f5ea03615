// Into a battle and out of it: who takes the field, and what they bring back.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

// In a skirmish.
constexpr int most_heroes = 8;

// Of the companies, against a pursuer.
Plight plight_in(const Realm& realm, const Engagement& engagement);

// Null if the fight is a plain one.
const skirmish::Script* script_for(const Realm& realm, const Breed& breed, Plight plight);

// Starts the skirmish or the phalanx that these forces make.
void field(const Play& play, Engagement& engagement);

// With the wounds and scars that the hero has, and what the ground makes of it.
skirmish::Unit& field_companion(const Realm& realm, const Engagement& engagement,
                                skirmish::State& state, Side side, Seat seat, const Companion& one);

// Carries wounds, deaths, experience and loot back to the companies.
void bring_back(const Play& play, const Engagement& engagement);

// By the battle's own sides.
std::optional<Side> winner_of(const Engagement& engagement);

// Marks the cues from `first` on as this battle's.
void claim_cues(Cues& cues, std::size_t first, const Engagement& engagement);

}  // namespace othismos::campaign
