// What a man may do from his place, and to whom.
#pragma once

#include "server/rules/phalanx/state.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

constexpr bool is_strike(Deed deed) {
  return deed >= wire::Act::SWORD && deed <= wire::Act::JAVELIN;
}

int javelins_left(const State& state, const Man& man);

int health_restored(const State& state, const Man& healer, const Man& man, int roll);

// Whether a blow by the man at that place would come round the target's side.
bool flanks(const State& state, Side side, Place from, Place target);

// Every act that is open to the side whose turn it is.
std::vector<wire::Act> open_acts(const State& state);

Verdict check_act(const State& state, const wire::Act& act);
void perform(const Play& play, const wire::Act& act);

wire::Act act_of(ManId man, Deed deed, int target = 0);

}  // namespace othismos::phalanx
