#include "server/rules/skirmish/script.h"

#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::skirmish {
namespace {

const Unit& chief_of(const State& state) {
  return *std::ranges::find(state.units, Side::second, &Unit::side);
}

int followers_left(const State& state) {
  return static_cast<int>(std::ranges::count_if(state.units, [](const Unit& unit) {
    return unit.side() == Side::second && !unit.who->leader && unit.standing() && !unit.routed;
  }));
}

bool is_due(const State& state, const Script::Beat& beat) {
  const Unit& chief = chief_of(state);
  switch (beat.on) {
    case Script::Beat::On::bloodied: return chief.standing() && chief.bloodied();
    case Script::Beat::On::alone: return chief.standing() && followers_left(state) == 0;
    case Script::Beat::On::turn: break;
  }
  return state.course.turns >= beat.turn && !state.course.turn;
}

// Its followers in turn, or more like itself if it came alone.
const Creature& next_follower(const State& state) {
  std::vector<const Creature*> band;
  for (const Unit& unit : state.units) {
    if (unit.side() == Side::second && !unit.who->summoned) band.push_back(unit.who->creature);
  }
  return *band[count(band) == 1 ? 0 : 1 + count(band) / 2 % (count(band) - 1)];
}

// By the road that the band took, if there is room on it.
void bring_on_follower(const Play& play) {
  State& state = play.state;
  Tiles road = state.map().zones[Side::second].rbegin()->second;
  std::erase_if(road, [&](Tile tile) { return state.unit_at(tile) != nullptr; });
  if (road.empty() || count(state.units) == most_units) return;
  const Tile heroes = middle_of(state.zone(Side::first));
  const Creature& creature = next_follower(state);
  Unit& unit = add_unit(state, {.name = distinct_name(state, Side::second, creature.name),
                                .side = Side::second,
                                .seat = chief_of(state).who->seat,
                                .creature = &creature});
  unit.placed = true;
  unit.tile = std::ranges::max(road, {}, [&](Tile tile) {
    return std::pair(!has(state.map().exits, tile), steps_between(tile, heroes));
  });
  unit.facing = facing_towards(unit.tile, heroes);
  play.tell(&Cue::mutable_summoned, unit).set_wave(true);
}

}  // namespace

void follow_script(const Play& play) {
  State& state = play.state;
  if (!state.setup.script) return;
  for (std::uint32_t next = 1; const Script::Beat& beat : state.setup.script->beats) {
    const std::uint32_t bit = std::exchange(next, next << 1U);
    if ((state.course.beats & bit) != 0) continue;
    const auto result = decided(state);
    const bool early = result && result->winner == Side::first && beat.wave > 0 &&
                       result->cause == wire::SkirmishResult::FIELD_CLEARED &&
                       beat.on == Script::Beat::On::turn;
    if (!early && (result || !is_due(state, beat))) continue;
    state.course.beats |= bit;
    if (!beat.says.empty() && chief_of(state).standing())
      play.tell(&Cue::mutable_spoke, chief_of(state)).set_words(beat.says);
    for (int comer = 0; comer < beat.wave; ++comer) bring_on_follower(play);
  }
}

}  // namespace othismos::skirmish
