#pragma once

#include "server/content/bundle.h"
#include "shared/reading/faults.h"

namespace othismos {

// Refuses more art than a client takes.
void check_art_totals(const Bundle& bundle, Faults& faults);

}  // namespace othismos
