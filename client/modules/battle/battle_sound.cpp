#include "client/modules/battle/battle_sound.h"

namespace othismos {

Noises opening_noises(const wire::SkirmishCue& /*cue*/, Timing /*timing*/,
                      const BattleContext& /*battle*/) {
  return {};
}

Noises landing_noises(const wire::SkirmishCue& cue, const BattleContext& /*battle*/) {
  if (cue.has_struck()) return {Noise{{cue.struck().check().passed() ? "blow" : "parry"}}};
  if (cue.has_power_used()) return {Noise{{"spell"}}};
  if (cue.has_fell()) return {Noise{{"fall"}}};
  return {};
}

Soundscape soundscape_of(const BattleContext& /*battle*/) { return {"skirmish"}; }

}  // namespace othismos
