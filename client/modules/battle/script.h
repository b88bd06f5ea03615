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

}  // namespace othismos
