// Whether a side still has anything that hurts its enemies.
#pragma once

#include "server/ai/skirmish/worth.h"

namespace othismos::skirmish {

// Only magic hurts the foes who fight on, and the active unit's side has none left.
bool out_of_means(const Mind& mind);

}  // namespace othismos::skirmish
