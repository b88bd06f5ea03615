#include "client/modules/battle/script.h"

namespace othismos {
namespace {

using Cue = wire::SkirmishCue;

Timing timing_of(const Cue& cue) {
  switch (cue.kind_case()) {
    case Cue::kMoved: return {0.1F * static_cast<float>(cue.moved().path_size()), 1};
    case Cue::kStruck: return {cue.struck().missile() ? 0.65F : 0.55F, 0.5F};
    case Cue::kShifted: return {0.3F, 1};
    case Cue::kFell:
    case Cue::kFled: return {0.5F, 1};
    case Cue::kPowerUsed: return {0.95F};
    case Cue::kTurnBegan: return {0.15F};
    case Cue::kTurnLost:
    case Cue::kTrapSprang:
    case Cue::kFound:
    case Cue::kScored:
    case Cue::kSummoned:
    case Cue::kEnded: return {0.5F};
    case Cue::kHarmed:
    case Cue::kHealed:
    case Cue::kAfflicted:
    case Cue::kDefended:
    case Cue::kSearched:
    case Cue::kMoraleChecked: return {0.3F};
    default: return {};
  }
}

void show_turn(SkirmishView& view, int unit) {
  view.battle.set_active(unit);
  auto& upcoming = *view.battle.mutable_upcoming();
  const auto place = std::ranges::find(upcoming, unit);
  if (place != upcoming.end()) upcoming.erase(place);
}

}  // namespace

Timing SkirmishScript::begin(const Cue& cue, Shown& view) {
  if (cue.has_struck() && !cue.struck().free()) {
    wire::Unit& striker = view.units[cue.struck().unit()];
    striker.set_facing(
        facing_towards(view.ground, striker.cell(), view.units[cue.struck().target()].cell()));
  }
  return timing_of(cue);
}

void SkirmishScript::land(const Cue& cue, Shown& view, Shown& next) {
  auto& units = view.units;
  switch (cue.kind_case()) {
    case Cue::kBegan: view = next; break;
    case Cue::kTurnBegan: show_turn(view, cue.turn_began().unit()); break;
    case Cue::kMoved:
      for (const int cell : cue.moved().path()) units[cue.moved().unit()].set_cell(cell);
      units[cue.moved().unit()].set_facing(cue.moved().facing());
      break;
    case Cue::kFaced: units[cue.faced().unit()].set_facing(cue.faced().facing()); break;
    case Cue::kShifted: units[cue.shifted().unit()].set_cell(cue.shifted().cell()); break;
    case Cue::kStruck: units[cue.struck().target()].set_health(cue.struck().health()); break;
    case Cue::kHarmed: units[cue.harmed().unit()].set_health(cue.harmed().health()); break;
    case Cue::kHealed: units[cue.healed().unit()].set_health(cue.healed().health()); break;
    case Cue::kFell: units[cue.fell().unit()].set_status(wire::Unit::FALLEN); break;
    case Cue::kFled: units[cue.fled().unit()].set_status(wire::Unit::FLED); break;
    case Cue::kSummoned:
      units[cue.summoned().unit()] = next.units[cue.summoned().unit()];
      view.sheets = next.sheets;
      break;
    default: break;
  }
}

}  // namespace othismos
