#pragma once

#include "client/art/art.h"
#include "shared/drawing_limits.h"
#include "shared/staging/sound.h"

namespace othismos {

// Adds the sounds of the files that the budget is for, in place of any that the book has by
// the same names. It passes over a file that would take it past the budget.
void add_sounds(const Art& art, AssetBudget budget, SoundBook& book, Faults& faults);

}  // namespace othismos
