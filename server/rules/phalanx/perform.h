// What each deed does.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

int health_restored(const State& state, const Man& healer, const Man& man, int roll);

// For an act that has passed its check. It leaves the lines to be settled.
void perform(const Play& play, const wire::Act& act);

}  // namespace othismos::phalanx
