#include "server/rules/skirmish/deeds.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/glossary.h"
#include "server/rules/skirmish/powers.h"

namespace othismos::skirmish {
namespace {

void give_warning(const Play& play, Unit& unit, const Talent& deed, const Aim& aim) {
  Omen omen{&deed, aim.tile, aim.area};
  for (const Unit& foe : play.state.units) {
    if (foe.side() != unit.side() && covers_any(aim.area, foe.body()))
      omen.unwarned |= only(foe.id);
  }
  turn_towards(play, unit, {aim.tile});
  unit.omen = std::move(omen);
  repeat_warning(play, unit);
}

Cue::OmenFailed& tell_of_failure(const Play& play, const Unit& unit, const Omen& omen) {
  Cue::OmenFailed& failed = play.tell(&Cue::mutable_omen_failed, unit);
  failed.set_talent(omen.talent->id);
  return failed;
}

}  // namespace

Talents deeds_of(const State& state, const Unit& unit) {
  Talents deeds;
  for (const Talent* talent : unit.figures().talents) {
    if (talent->is_deed()) deeds.push_back(talent);
  }
  if (unit.figures().size < Size::medium) return deeds;
  const Body around{unit.tile - Tile{1, 1}, unit.span + 2};
  for (int index = 0; index < around.size(); ++index) {
    const Tile tile = around.tile(index);
    if (steps_between(unit.body(), tile) != 1 || !state.map().terrain.contains(tile)) continue;
    const Talent* deed = state.map().terrain[tile]->deed;
    if (deed && !has(deeds, deed)) deeds.push_back(deed);
  }
  return deeds;
}

bool ready_to_perform(const State& state, const Unit& unit, const Talent& deed) {
  return recharged(unit, deed) && holds(state, deed.when, standpoint_of(unit), nullptr);
}

Refusal why_not_ready(const Unit& unit, const Talent& deed) {
  const auto spent = std::ranges::find(unit.recharges, &deed, &Recharge::talent);
  if (spent == unit.recharges.end())
    return refuse(Refusal::WRONG_TIME, "{} can be used only {}.", deed.name, words_for(deed.when));
  if (deed.recharge == Talent::whole_battle)
    return refuse(Refusal::NONE_LEFT, "{} can be used only once in a battle.", deed.name);
  const int turns = spent->until - unit.turns;
  return refuse(Refusal::NONE_LEFT, "{} is ready in {} turn{}.", deed.name, turns,
                turns == 1 ? "" : "s");
}

void perform(const Play& play, const Talent& deed, Tile tile) {
  Unit& unit = play.state.active();
  const Aim aim = aim_at(play.state, unit, deed.power.value(), tile);
  spend(unit, deed);
  if (deed.warns) return give_warning(play, unit, deed, aim);
  resolve_power(play, unit.id, working_of(unit, deed), aim);
}

bool threatens(const Unit& bearer, const Unit& unit, Tile at) {
  return bearer.omen && !spares(bearer.omen->talent->power.value(), bearer, unit) &&
         covers_any(bearer.omen->area, unit.body_at(at));
}

bool omen_waits(const State& state, const Unit& unit) {
  return unit.omen && std::ranges::any_of(state.units, [&](const Unit& foe) {
           return foe.standing() && (unit.omen->unwarned & only(foe.id)) != 0;
         });
}

void repeat_warning(const Play& play, const Unit& unit) {
  if (unit.omen)
    *play.tell(&Cue::mutable_warned, unit).mutable_omen() = to_wire(play.state.map(), *unit.omen);
}

void land_omen(const Play& play, Unit& unit) {
  auto omen = std::exchange(unit.omen, std::nullopt);
  if (!omen) return;
  const Working working = working_of(unit, *omen->talent);
  const UnitId id = unit.id;
  const Aim aim = aim_over(play.state, unit, working.power, omen->aim, std::move(omen->area));
  resolve_power(play, id, working, aim);
  if (aim.targets.empty()) tell_of_failure(play, play.state.unit(id), *omen).set_missed(true);
}

void spoil_omen(const Play& play, Unit& unit) {
  if (const auto omen = std::exchange(unit.omen, std::nullopt)) tell_of_failure(play, unit, *omen);
}

void count_as_warned(State& state, UnitId unit) {
  for (Unit& one : state.units) {
    if (one.omen) one.omen->unwarned &= ~only(unit);
  }
}

wire::Omen to_wire(const Map& map, const Omen& omen) {
  wire::Omen out;
  out.set_talent(omen.talent->id);
  add_cells(map, omen.area, *out.mutable_area());
  return out;
}

}  // namespace othismos::skirmish
