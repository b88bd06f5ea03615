#include "server/rules/skirmish/powers.h"

#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

void shift(const Play& play, Unit& unit, Tile tile, bool teleported) {
  if (std::exchange(unit.tile, tile) == tile) return;
  auto& shifted = play.tell(&Cue::mutable_shifted, unit);
  shifted.set_cell(play.state.map().cell(tile));
  shifted.set_teleported(teleported);
  spring_traps(play, unit);
}

void push(const Play& play, Unit& unit, Tile source, int tiles) {
  const State& state = play.state;
  const Tile away = step(facing_towards(source, unit.tile));
  Tile tile = unit.tile;
  for (; tiles > 0; --tiles) {
    if (!state.map().cost(tile + away, unit.figures().gait) || state.unit_at(tile + away)) break;
    tile = tile + away;
  }
  shift(play, unit, tile, false);
}

bool resists(const Play& play, const Unit& target, const PowerPlan& plan) {
  if (plan.resistance == 0) return false;
  const wire::Check check = play.dice.at_most(plan.resistance, 100);
  *play.tell(&Cue::mutable_resistance_rolled, target).mutable_check() = check;
  return check.passed();
}

void blast(const Play& play, const Power& power, Unit& target, int roll, int damage) {
  Unit& user = play.state.active();
  const int taken = std::min(damage, target.health);
  harm(play, target, roll, damage);
  if (target.side() != user.side()) user.damage_dealt += taken;
  if (power.drains && user.standing()) heal(play, user, taken);
}

void touch(const Play& play, const Working& working, Unit& target) {
  const Power& power = working.power;
  const Unit& user = play.state.active();
  const PowerPlan plan = plan_power(play.state, user, working, target);
  if (resists(play, target, plan)) return;
  const bool saved = plan.save_needed && roll_save(play, target, *plan.save_needed);
  if (saved && power.save == Power::Save::negates) return;

  if (power.damage) {
    const int roll = play.dice.roll(*power.damage);
    blast(play, power, target, roll, plan.damage_for(roll) / (saved ? 2 : 1));
  }
  if (saved || !target.standing()) return;
  if (power.healing) {
    const int roll = play.dice.roll(*power.healing);
    heal(play, target, roll, roll);
  }
  for (const Condition* condition : power.cures) cure(play, target, *condition);
  if (power.inflicts) afflict(play, target, *power.inflicts);
  if (power.push > 0 && target.id != user.id) push(play, target, user.tile, power.push);
}

void summon(const Play& play, const Creature& creature, Tile tile) {
  const Unit caller = play.state.active();
  Unit& unit = add_unit(play.state, {.name = creature.name,
                                     .side = caller.side(),
                                     .seat = caller.who->seat,
                                     .summoned = true,
                                     .creature = &creature});
  unit.placed = true;
  unit.tile = tile;
  unit.facing = caller.facing;
  play.tell(&Cue::mutable_summoned, unit);
}

}  // namespace

Working working_of(const Unit& caster, const Spell& spell) {
  return {wire::Glossary::SPELL, spell, spell.power, caster.figures().potency};
}

Working working_of(const Ware& item) { return {wire::Glossary::WARE, item, *item.as<Power>()}; }

PowerPlan plan_power(const State& state, const Unit& user, const Working& working,
                     const Unit& target) {
  const Power& power = working.power;
  const Figures& figures = target.figures();
  const Terrain& ground = *state.map().terrain[target.tile];
  PowerPlan plan;
  if (power.magic && (power.hostile() || target.side() != user.side())) {
    plan.resistance = figures.defences.magic_resistance;
  }
  if (power.save != Power::Save::none) {
    plan.save_needed = figures.save + working.potency - (power.mind ? figures.mind_bonus : 0);
  }
  if (power.element == wire::FIRE) plan.percent = ground.fire_percent;
  if (power.element == wire::LIGHTNING) plan.percent = ground.lightning_percent;
  return plan;
}

wire::PowerForecast forecast_of(const Power& power, const PowerPlan& plan, const Unit& target) {
  wire::PowerForecast forecast;
  forecast.set_unit(target.id.value);
  forecast.set_hostile(power.hostile());
  forecast.set_resist_percent(plan.resistance);
  forecast.set_save_percent(plan.save_percent());
  if (power.damage) {
    forecast.set_least(plan.damage_for(power.damage->least()));
    forecast.set_most(plan.damage_for(power.damage->most()));
    forecast.set_save_halves(power.save == Power::Save::half);
  }
  if (power.healing) {
    forecast.set_least_healing(std::clamp(power.healing->least(), 0, target.wounds()));
    forecast.set_most_healing(std::clamp(power.healing->most(), 0, target.wounds()));
  }
  if (power.inflicts && !immune_to(target, *power.inflicts->condition)) {
    *forecast.mutable_inflicts() = to_wire(*power.inflicts);
  }
  return forecast;
}

void resolve_power(const Play& play, const Working& working, Tile tile) {
  State& state = play.state;
  const Power& power = working.power;
  Unit& user = state.active();
  const Aim aim = aim_at(state, user, power, tile);
  if (tile != user.tile) turn_to(play, user, facing_towards(user.tile, tile));

  auto& used = play.tell(&Cue::mutable_power_used, user);
  used.set_kind(working.kind);
  used.set_id(working.source.id);
  used.set_cell(state.map().cell(tile));
  used.set_element(power.element);
  add_cells(state.map(), aim.area, *used.mutable_area());

  for (const UnitId target : aim.targets) touch(play, working, state.unit(target));
  if (!user.standing()) return;
  if (power.reveals > 0) uncover(play, user, power.reveals);
  if (state.unit_at(tile)) return;  // A push has filled it.
  if (power.teleports) {
    shift(play, user, tile, true);
  } else if (power.summons) {
    summon(play, *power.summons, tile);
  }
}

}  // namespace othismos::skirmish
