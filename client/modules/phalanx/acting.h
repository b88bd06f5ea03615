// How each hoplite stands in one frame: as he bears himself, and as the beat moves him.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/phalanx/script.h"
#include "client/modules/phalanx/stage.h"

namespace othismos {

struct PosedHoplite {
  int id = 0;
  FigurePointer figure;
  Posture posture;
  Stance stance;
  // Whether his shield tells of him. That of one who is lost, or who queues, is only a shield.
  bool counts = true;
  bool acting = false;  // In the beat.
};

// Those who stand, from far to near. `benched` counts our men who are in no file.
std::vector<PosedHoplite> posed_hoplites(const PhalanxStage& stage,
                                         const std::optional<PhalanxBeat>& beat, bool benched);
std::vector<PosedHoplite> fallen_hoplites(const PhalanxStage& stage);

// The clip melts in from how he stood over its first `rise`, and out over its last `fall`.
void act_clip(PosedHoplite& man, const char* clip, float share, float rise, float fall);

// How far the others have faded, to leave the stage to a shove: from 0 to 1.
float shove_spotlight(const std::optional<PhalanxBeat>& beat);

}  // namespace othismos
