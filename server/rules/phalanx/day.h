// The course of the battle: turns, the fatigue meter, reprieves, nights and the end.
#pragma once

#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

// Carries out both plans, and lets the fighting go on.
void resume(const Play& play);

// Each of these ends the turn, which may pause the fighting or end it.
void take_turn(const Play& play, const wire::Act& act);
void take_shove(const Play& play, int file);

// Plays the turns that need no decision: skipped ones, and queued holds.
void carry_on(const Play& play);

void end_battle(const Play& play, const Result& result);
// By agreement.
void end_in_draw(const Play& play);

}  // namespace othismos::phalanx
