#include "client/modules/battle/shake.h"

namespace othismos {
namespace {

// From 0 to 1.
float violence_of(const SkirmishView& view, const EffectBook& book, const wire::SkirmishCue& cue) {
  if (cue.has_power_used()) return book.power(cue.power_used()).shake;
  if (cue.has_trap_sprang()) return book.trap(cue.trap_sprang().trap()).shake;
  if (cue.has_crashed()) return cue.crashed().plunged() ? 0 : book.moment("crash").shake;
  if (cue.has_fell()) return std::clamp(bulk_of(view.sheet(cue.fell().unit())) - 1, 0.F, 1.F);
  const wire::SkirmishCue::Struck& blow = cue.struck();
  if (!blow.check().passed()) return 0;
  const bool heavy = ratio(blow.damage(), view.sheet(blow.target()).max_health()) >= 0.3F ||
                     bulk_of(view.sheet(blow.unit())) > 1;
  return blow.health() <= 0 ? 0.6F : heavy ? 0.35F : 0;
}

}  // namespace

Point shake_of(const SkirmishView& view, const EffectBook& book, const SkirmishBeat& beat) {
  const float since = beat.seconds - landing_seconds(beat);
  const float length = std::min(0.4F, beat.timing.length - landing_seconds(beat));
  if (!beat.landed || since >= length) return {};
  const float left = 1 - ratio(since, length);
  return Point(std::sin(since * 83), std::cos(since * 61)) *
         (0.1F * violence_of(view, book, beat.cue) * left * left);
}

}  // namespace othismos
