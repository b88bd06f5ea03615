// What a skirmish sounds like.
#pragma once

#include "client/modules/battle/context.h"
#include "client/modules/match/scene.h"
#include "client/state/sounds.h"

namespace othismos {

// As the cue begins to be acted out: steps, a wind-up, a bowstring.
Noises opening_noises(const wire::SkirmishCue& cue, Timing timing, const BattleContext& battle);
// As its outcome shows.
Noises landing_noises(const wire::SkirmishCue& cue, const BattleContext& battle);
Soundscape soundscape_of(const BattleContext& battle);

}  // namespace othismos
