#pragma once

#include "client/state/lore.h"
#include "client/state/sounds.h"

namespace othismos {

// The ambience that the ground's terrain calls for, and the score of a fight there if it has one.
Soundscape soundscape_of(const wire::Ground& ground, const Lore& lore);

// In a town on that ground.
Soundscape town_soundscape(const wire::Ground& ground, const Lore& lore);

// For a match that is over.
Soundscape ending_soundscape(std::optional<int> winner, const wire::Table& table);

}  // namespace othismos
