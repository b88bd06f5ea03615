// What things are worth to the side whose turn it is, in hundredths of a point of health.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

int worth_of(const State& state, const wire::Act& act);

// Less the two turns and the cooldown that it costs, so it is worth making if this is above 0.
int worth_of(const State& state, const wire::ShoveOption& shove);

}  // namespace othismos::phalanx
