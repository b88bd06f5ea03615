// What the active unit's powers would do, and what awaits its moves, told before they are chosen.
#pragma once

#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/powers.h"

namespace othismos::skirmish {

// With a `bar` it has no aims.
void offer_power(const State& state, const Working& working, const Verdict& bar,
                 wire::PowerOption& option);

// All but the free attacks.
void warn_of_perils(const State& state, const Reach& reach, wire::Routes& routes);

}  // namespace othismos::skirmish
