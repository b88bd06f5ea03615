#include "client/modules/phalanx/script.h"

namespace othismos {

Timing PhalanxScript::begin(const Cue& cue, Shown& /*view*/) {
  switch (cue.kind_case()) {
    case Cue::kStruck:
      return {cue.struck().act().deed() == wire::Act::JAVELIN ? 0.7F : 0.55F, 0.5F};
    case Cue::kShoved: return {1.7F, 0.35F};
    case Cue::kLost: return {0.55F, 1};
    case Cue::kActed: return {cue.acted().deed() == wire::Act::HOLD ? 0.15F : 0.35F};
    case Cue::kHealed: return {0.2F};
    case Cue::kSwayed: return {0.08F};
    case Cue::kTurnSkipped: return {0.4F};
    case Cue::kPhaseBegan: return {1.1F};
    case Cue::kEnded: return {0.7F};
    default: return {};
  }
}

void PhalanxScript::land(const Cue& cue, Shown& view, Shown& next) {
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
      break;
    case Cue::kPhaseBegan: view = next; break;
    default: break;
  }
}

}  // namespace othismos
