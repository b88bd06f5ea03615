#pragma once

#include "client/link/phalanx_view.h"
#include "client/modules/match/scene.h"
#include "client/modules/match/telling.h"

namespace othismos {

struct PhalanxScript {
  using Cue = wire::PhalanxCue;
  using Shown = PhalanxView;

  static const Cue& cue_in(const wire::Cue& cue) { return cue.phalanx(); }
  static Timing begin(const Cue& cue, Shown& view);
  static void land(const Cue& cue, Shown& view, Shown& next);
};

// The share of a shove at which the shields meet.
inline constexpr float shields_meet = 0.26F;

using PhalanxBeat = Scene<PhalanxScript>::Beat;

Tellings narrate(const wire::PhalanxCue& cue, const PhalanxView& view, const wire::Table& table);

}  // namespace othismos
