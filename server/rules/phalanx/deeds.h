// What a man may do from his place, and to whom.
#pragma once

#include "server/rules/phalanx/reach.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

// Whether the deed lowers the shield of the man who does it.
bool opens(const State& state, Deed deed);

// How many more of the side must act before one may call. Nothing with no such rule.
std::optional<int> call_in(const State& state, Side side);

// Every act that is open to the side whose turn it is.
std::vector<wire::Act> open_acts(const State& state);

Verdict check_act(const State& state, const wire::Act& act);

wire::Act act_of(ManId man, Deed deed, int target = 0);

}  // namespace othismos::phalanx
