#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

// The morale that a failed check of nerve costs a man who is already below 0.
constexpr int nerve_lost_when_low = 2;

// Brings both lines to rest after any change: the fallen and the fleeing leave, files close up and
// are filled from the queue, a finished cycle starts again, and each new front man checks his
// nerve. Each of these may cause the others.
void settle(const Play& play);

}  // namespace othismos::phalanx
