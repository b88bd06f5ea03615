// Definitions that are sound, but that no player can ever meet.
#pragma once

#include "server/content/plot.h"
#include "shared/reading/faults.h"

namespace othismos {

void warn_of_unused(const Content& content, const Locator& where, Faults& faults);

}  // namespace othismos
