// What a phalanx sounds like.
#pragma once

#include "client/link/phalanx_view.h"
#include "client/modules/match/scene.h"
#include "client/state/sounds.h"

namespace othismos {

// As the cue begins to be acted out.
Noises opening_noises(const wire::PhalanxCue& cue, Timing timing, const PhalanxView& battle);
// As its outcome shows.
Noises landing_noises(const wire::PhalanxCue& cue, const PhalanxView& battle);
Soundscape soundscape_of(const PhalanxView& battle, const wire::Table& table);

}  // namespace othismos
