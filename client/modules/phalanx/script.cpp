#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

Timing timing_of_deed(wire::Act::Deed deed) {
  switch (deed) {
    case wire::Act::HOLD: return {0.15F};
    case wire::Act::HEAL: return {0.55F};
    case wire::Act::BASH: return {0.7F, 0.5F};
    case wire::Act::COVER:
    case wire::Act::STEADY: return {0.55F, 0.5F};
    case wire::Act::PUSH: return {0.6F, 0.55F};
    case wire::Act::CALL: return {0.9F, 0.3F};
    default: return {0.2F};
  }
}

// No cue tells whose shield is down or who gains in a file. Those show as the deed lands, and not
// only once the update has been played out.
void show_shields_and_pressure(PhalanxView& view, const PhalanxView& next) {
  for (auto& [id, man] : view.men) {
    if (next.man(id).status() != wire::Hoplite::STANDING) continue;
    man.set_open(next.man(id).open());
    man.set_covered(next.man(id).covered());
  }
  view.lanes = next.lanes;
}

}  // namespace

Timing PhalanxScript::begin(const Cue& cue, Shown& /*view*/) {
  switch (cue.kind_case()) {
    case Cue::kStruck: {
      const bool thrown = cue.struck().act().deed() == wire::Act::JAVELIN;
      // The blow that kills is dwelt on.
      const float dwelt = cue.struck().check().passed() && cue.struck().health() <= 0 ? 1.35F : 1;
      return thrown ? Timing{0.95F * dwelt, 0.66F} : Timing{0.72F * dwelt, 0.5F};
    }
    case Cue::kShoved: return {2.2F, 0.62F};
    case Cue::kLost: return {0.9F, 1};
    case Cue::kActed: return timing_of_deed(cue.acted().deed());
    case Cue::kShaken: return {0.95F, 0.3F};
    case Cue::kHealed: return {0.35F};
    case Cue::kTurnSkipped: return {0.4F};
    case Cue::kPhaseBegan: return {1.1F};
    case Cue::kEnded: return {1.6F};
    default: return {};
  }
}

void PhalanxScript::land(const Cue& cue, Shown& view, Shown& next) {
  if (cue.has_struck() || cue.has_acted() || cue.has_shoved())
    show_shields_and_pressure(view, next);
  switch (cue.kind_case()) {
    case Cue::kStruck:
      view.men[cue.struck().act().target()].set_health(cue.struck().health());
      break;
    case Cue::kHealed: view.men[cue.healed().hoplite()].set_health(cue.healed().health()); break;
    case Cue::kLost: view.men[cue.lost().hoplite()].set_status(cue.lost().status()); break;
    case Cue::kSwayed: {
      auto& arete = *view.men[cue.swayed().hoplite()].mutable_arete();
      arete.set_total(arete.total() + cue.swayed().morale() - arete.morale());
      arete.set_morale(cue.swayed().morale());
      break;
    }
    case Cue::kShoved:
      if (cue.shoved().file() >= 0 && cue.shoved().file() < view.clash.shifts_size()) {
        view.clash.set_shifts(cue.shoved().file(), cue.shoved().shift());
      }
      // No cue tells who is knocked down, and he must not stand up again until the update ends.
      for (auto& [id, man] : view.men) man.set_prone(man.prone() || next.man(id).prone());
      break;
    case Cue::kPhaseBegan: view = next; break;
    default: break;
  }
}

}  // namespace othismos
