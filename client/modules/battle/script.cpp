#include "client/modules/battle/script.h"

namespace othismos {
namespace {

using Cue = wire::SkirmishCue;

constexpr float seconds_a_step = 0.2F;
constexpr float longest_walk_seconds = 1.6F;

Timing landing_between(float before, float after) {
  return {before + after, before / (before + after)};
}

Timing timing_of_blow(const Cue::Struck& blow, int steps) {
  if (!blow.missile()) return landing_between(wind_up_seconds, stop_seconds(blow) + 0.36F);
  const float flight = std::min(0.14F + 0.025F * static_cast<float>(steps), 0.3F);
  return landing_between(wind_up_seconds + flight, stop_seconds(blow) + 0.27F);
}

// One that strikes is only announced, as its blows are beats of their own. A reaction breaks into
// another's turn, and is brief.
Timing timing_of_power(const Cue::PowerUsed& power) {
  if (power.strikes()) return landing_between(0.2F, 0.3F);
  return power.reaction() ? landing_between(wind_up_seconds + 0.16F, 0.35F)
                          : landing_between(wind_up_seconds + 0.36F, 0.6F);
}

// Long enough to read.
Timing timing_of_speech(const Cue::Spoke& speech) {
  constexpr float letters_a_second = 30;
  return {std::min(5.F, 1 + static_cast<float>(speech.words().size()) / letters_a_second)};
}

Timing timing_of(const Cue& cue) {
  switch (cue.kind_case()) {
    case Cue::kMoved:
      return {std::min(seconds_a_step * static_cast<float>(cue.moved().path_size()),
                       longest_walk_seconds),
              1};
    case Cue::kShifted: return {cue.shifted().teleported() ? 0.55F : 0.35F, 1};
    case Cue::kFell: return landing_between(0.4F, 0.6F);
    case Cue::kFled: return {0.7F, 1};
    case Cue::kPowerUsed: return timing_of_power(cue.power_used());
    case Cue::kWarned: return landing_between(0.35F, 0.75F);
    case Cue::kCrashed: return {cue.crashed().plunged() ? 1.1F : 0.35F};
    case Cue::kGroundChanged: return {0.35F};
    case Cue::kSpoke: return timing_of_speech(cue.spoke());
    case Cue::kOmenFailed:
    case Cue::kHeadsChanged: return {0.7F};
    case Cue::kTurnBegan: return {0.15F};
    case Cue::kRecovered: return {0.15F, 1};
    case Cue::kSearched:
    case Cue::kSummoned:
    case Cue::kTrapSprang:
    case Cue::kFound:
    case Cue::kScored: return {0.6F};
    case Cue::kTurnLost:
    case Cue::kHealed:
    case Cue::kEnded: return {0.5F};
    case Cue::kGave: return landing_between(0.35F, 0.1F);
    case Cue::kHarmed:
    case Cue::kAfflicted:
    case Cue::kDefended:
    case Cue::kMoraleChecked: return {0.3F};
    default: return {};
  }
}

void show_recovery(wire::Unit& unit, const std::string& condition) {
  auto& all = *unit.mutable_afflictions();
  const auto found = std::ranges::find(all, condition, &wire::Affliction::condition);
  if (found != all.end()) all.erase(found);
}

void show_affliction(wire::Unit& unit, const Cue::Afflicted& cue) {
  if (cue.immune()) return;
  show_recovery(unit, cue.affliction().condition());
  *unit.add_afflictions() = cue.affliction();
}

void show_turn(SkirmishView& view, int unit) {
  view.battle.set_active(unit);
  auto& upcoming = *view.battle.mutable_upcoming();
  const auto place = std::ranges::find(upcoming, unit);
  if (place == upcoming.end()) return;
  upcoming.erase(place);
  const auto ties = std::exchange(*view.battle.mutable_ties(), {});
  for (const int tie : ties) {
    if (tie > 0) view.battle.add_ties(tie - 1);
  }
}

void show_ground(wire::Ground& ground, const Cue::GroundChanged& cue) {
  const auto terrain = static_cast<int>(std::ranges::find(ground.terrains(), cue.terrain()) -
                                        ground.terrains().begin());
  if (terrain == ground.terrains_size()) ground.add_terrains(cue.terrain());
  for (const int cell : cue.cells()) {
    if (cell >= 0 && cell < ground.cells_size()) ground.set_cells(cell, terrain);
  }
}

void show_power(wire::Unit& unit, const Cue::PowerUsed& cue) {
  if (cue.kind() == wire::Glossary::TALENT && cue.id() == unit.omen().talent()) unit.clear_omen();
}

void show_heads(wire::Unit& unit, const Cue::HeadsChanged& cue) {
  unit.set_heads(cue.heads());
  unit.set_stumps(cue.stumps());
}

void show_score(SkirmishView& view, const Cue::Scored& cue) {
  const int side = view.sheet(cue.unit()).side();
  if (side >= 0 && side < view.battle.points_size()) view.battle.set_points(side, cue.points());
}

}  // namespace

float stop_seconds(const Cue::Struck& blow) {
  if (!blow.check().passed()) return 0.03F;
  return blow.health() <= 0 ? 0.2F : 0.08F;
}

Timing SkirmishScript::begin(const Cue& cue, Shown& view) {
  if (!cue.has_struck()) return timing_of(cue);
  const Cue::Struck& blow = cue.struck();
  wire::Unit& striker = view.units[blow.unit()];
  const int target = view.nearest_cell(view.units[blow.target()], striker.cell());
  const int from = view.nearest_cell(striker, target);
  if (!blow.free()) striker.set_facing(facing_towards(view.ground, from, target));
  return timing_of_blow(blow, std::max(0, steps_between(view.ground, from, target)));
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
    case Cue::kDefended: units[cue.defended().unit()].set_defending(true); break;
    case Cue::kAfflicted: show_affliction(units[cue.afflicted().unit()], cue.afflicted()); break;
    case Cue::kRecovered:
      show_recovery(units[cue.recovered().unit()], cue.recovered().condition());
      break;
    case Cue::kWarned: *units[cue.warned().unit()].mutable_omen() = cue.warned().omen(); break;
    case Cue::kOmenFailed: units[cue.omen_failed().unit()].clear_omen(); break;
    case Cue::kPowerUsed: show_power(units[cue.power_used().unit()], cue.power_used()); break;
    case Cue::kGroundChanged: show_ground(view.ground, cue.ground_changed()); break;
    case Cue::kHeadsChanged:
      show_heads(units[cue.heads_changed().unit()], cue.heads_changed());
      break;
    case Cue::kScored: show_score(view, cue.scored()); break;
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
