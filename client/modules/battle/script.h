// How long each cue of a skirmish takes, and what it does to the view.
#pragma once

#include "client/link/skirmish_view.h"
#include "client/modules/match/scene.h"

namespace othismos {

struct SkirmishScript {
  using Cue = wire::SkirmishCue;
  using Shown = SkirmishView;

  static const Cue& cue_in(const wire::Cue& cue) { return cue.skirmish(); }
  static Timing begin(const Cue& cue, Shown& view);
  static void land(const Cue& cue, Shown& view, Shown& next);
};

using SkirmishBeat = Scene<SkirmishScript>::Beat;

// In seconds: from the start of a beat until a blow lands, or a missile or a spell is let go.
inline constexpr float wind_up_seconds = 0.34F;

// For how long both stand still once the blow has landed.
float stop_seconds(const wire::SkirmishCue::Struck& blow);

inline float landing_seconds(const SkirmishBeat& beat) {
  return beat.timing.length * beat.timing.landing;
}

}  // namespace othismos
