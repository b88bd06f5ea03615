// The harm that the active unit can see coming, wherever it goes.
#pragma once

#include "server/ai/skirmish/worth.h"
#include "server/rules/skirmish/movement.h"

namespace othismos::skirmish {

// Of beginning its next turn there: blows that it has been warned of, and ground that hurts.
int cost_of_staying(const Mind& mind, Tile tile);

// Of free attacks, and ground that hurts.
int cost_of_going(const Mind& mind, const Route& route);

// Of the reactions that it sets off by having come to where it stands.
int cost_of_arriving(const Mind& mind);

// Of the gazes that it would meet.
int cost_of_facing(const Mind& mind, Facing facing);

}  // namespace othismos::skirmish
