// The lie of the land: which files have a feature.
#pragma once

#include "server/rules/phalanx/definitions.h"

namespace othismos::phalanx {

// A feature that favours its holder is dealt to each side, as far from one end as from the other.
// A sheltered one lies at an end. One that finds no room is left out.
Lanes deal_features(const Ground& ground, Dice& dice);

}  // namespace othismos::phalanx
