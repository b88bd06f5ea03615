#include "client/modules/phalanx/phalanx_sound.h"

namespace othismos {

Noises opening_noises(const wire::PhalanxCue& cue, Timing /*timing*/,
                      const PhalanxView& /*battle*/) {
  return cue.has_shoved() ? Noises{Noise{{"shove"}}} : Noises();
}

Noises landing_noises(const wire::PhalanxCue& cue, const PhalanxView& /*battle*/) {
  if (!cue.has_struck()) return {};
  return {Noise{{cue.struck().check().passed() ? "blow" : "parry"}}};
}

Soundscape soundscape_of(const PhalanxView& /*battle*/, const wire::Table& /*table*/) {
  return {"phalanx"};
}

}  // namespace othismos
