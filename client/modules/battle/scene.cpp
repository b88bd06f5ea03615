#include "client/modules/battle/scene.h"

namespace othismos {
namespace {

using Cue = wire::SkirmishCue;

Scene::Beat beat_for(const Cue& cue) {
  switch (cue.kind_case()) {
    case Cue::kMoved: return {cue, 0.1F * static_cast<float>(cue.moved().path_size()), 1};
    case Cue::kStruck: return {cue, cue.struck().missile() ? 0.65F : 0.55F, 0.5F};
    case Cue::kShifted: return {cue, 0.3F, 1};
    case Cue::kFell:
    case Cue::kFled: return {cue, 0.5F, 1};
    case Cue::kPowerUsed: return {cue, 0.95F};
    case Cue::kTurnBegan: return {cue, 0.15F};
    case Cue::kTurnLost:
    case Cue::kTrapSprang:
    case Cue::kFound:
    case Cue::kScored:
    case Cue::kSummoned:
    case Cue::kEnded: return {cue, 0.5F};
    case Cue::kHarmed:
    case Cue::kHealed:
    case Cue::kAfflicted:
    case Cue::kDefended:
    case Cue::kSearched:
    case Cue::kMoraleChecked: return {cue, 0.3F};
    default: return {cue};
  }
}

}  // namespace

void Scene::advance(float seconds, const Witness& witness) {
  while (beat_ || begin_beat()) {
    Beat& beat = beat_.value();
    beat.seconds += seconds;
    if (beat.share() >= beat.landing && !std::exchange(beat.landed, true)) {
      show_outcome(beat.cue);
      witness(beat.cue);
    }
    if (beat.seconds < beat.length) return;
    seconds = beat.seconds - beat.length;
    beat_.reset();
  }
}

bool Scene::begin_beat() {
  while (cues_.empty()) {
    if (std::exchange(behind_next_, false)) view_ = next_;
    const auto update = playback_.advance();
    if (!update) return false;
    next_ = SkirmishView(playback_.shown());
    behind_next_ = true;
    if (update->snapshot()) view_ = next_;
    for (const wire::Cue& cue : update->cues()) cues_.push_back(cue.skirmish());
  }
  beat_ = beat_for(cues_.front());
  cues_.pop_front();
  const Cue::Struck& blow = beat_->cue.struck();
  if (beat_->cue.has_struck() && !blow.free()) {
    wire::Unit& striker = view_.units[blow.unit()];
    striker.set_facing(view_.facing_towards(striker.cell(), view_.units[blow.target()].cell()));
  }
  return true;
}

void Scene::show_outcome(const Cue& cue) {
  auto& units = view_.units;
  switch (cue.kind_case()) {
    case Cue::kBegan: view_ = next_; break;
    case Cue::kTurnBegan: show_turn(cue.turn_began().unit()); break;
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
      units[cue.summoned().unit()] = next_.units[cue.summoned().unit()];
      view_.sheets = next_.sheets;
      break;
    default: break;
  }
}

void Scene::show_turn(int unit) {
  view_.battle.set_active(unit);
  auto& upcoming = *view_.battle.mutable_upcoming();
  const auto place = std::ranges::find(upcoming, unit);
  if (place != upcoming.end()) upcoming.erase(place);
}

}  // namespace othismos
