// Refuses art that a client could not draw, or only at great cost. It reads, and never draws.
#pragma once

#include "server/content/bundle.h"
#include "shared/reading/faults.h"

namespace othismos {

// A stored match's content always passes: clients guard themselves against it.
void check_drawings(const Bundle& bundle, Faults& faults);

}  // namespace othismos
