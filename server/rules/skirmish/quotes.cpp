#include "server/rules/skirmish/quotes.h"

#include <fmt/compile.h>

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/glossary.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/reactions.h"

namespace othismos::skirmish {
namespace {

void foretell_power(const State& state, const Working& working, const Unit& target,
                    wire::PowerForecast& forecast) {
  const Power& power = working.power;
  const PowerPlan plan = plan_power(state, state.active(), working, target);
  forecast.set_unit(target.id.value);
  forecast.set_hostile(power.hostile());
  forecast.set_resist_percent(plan.resistance);
  forecast.set_save_percent(plan.save_percent());
  if (plan.blow) foretell(state, *plan.blow, target, *forecast.mutable_blow());
  if (const auto* damage = power.effect<does::Damage>()) {
    forecast.set_least(plan.damage_for(damage->dice.least()));
    forecast.set_most(plan.damage_for(damage->dice.most()));
    forecast.set_save_halves(power.save == Power::Save::half);
  }
  if (const auto* healing = power.effect<does::Heal>()) {
    forecast.set_least_healing(std::clamp(healing->dice.least(), 0, target.wounds()));
    forecast.set_most_healing(std::clamp(healing->dice.most(), 0, target.wounds()));
  }
  const auto* inflict = power.effect<does::Inflict>();
  if (inflict && !immune_to(target, *inflict->affliction.condition))
    *forecast.mutable_inflicts() = to_wire(inflict->affliction);
}

// Each is driven in turn, so an earlier one may clear the way for the next, or stand in it.
void add_landings(State state, int tiles, const Aim& aim, wire::PowerOption::Aim& offered) {
  const Unit& user = state.active();
  for (const UnitId id : aim.targets) {
    if (id == user.id) continue;
    Unit& target = state.unit(id);
    const Landing landing = landing_of(state, target, user.body(), tiles);
    *offered.add_landings() = to_wire(state, target, landing, user.side());
    target.tile = landing.tile;
  }
}

std::string words_for(const State& state, const Reaction& reaction) {
  const Unit& foe = state.unit(reaction.unit);
  const Power& power = reaction.talent->power.value();
  const auto blow =
      power.strike ? plan_strike(state, foe, *power.strike, state.active()) : std::nullopt;
  return fmt::format(
      FMT_COMPILE("{}: {}, {}"), foe.who->name, reaction.talent->name,
      blow ? fmt::format(FMT_COMPILE("{}% for {}–{}"), 5 * hitting_faces(*blow),
                         damage_for(*blow, least_roll(*blow)), damage_for(*blow, blow->dice.most()))
           : effects_of(power));
}

}  // namespace

void offer_power(const State& state, const Working& working, const Verdict& bar,
                 wire::PowerOption& option) {
  const Power& power = working.power;
  option.set_id(working.source.id);
  option.set_range(range_of(power));
  option.set_closed(reason_of(bar));
  if (bar) return;

  std::vector<UnitId> caught;
  for (const Aim& aim : aims_for(state, state.active(), power)) {
    auto& offered = *option.add_aims();
    offered.set_cell(state.map().cell(aim.tile));
    add_cells(state.map(), aim.area, *offered.mutable_area());
    add_cells(state.map(), kindled_by(state, power, aim.area), *offered.mutable_kindles());
    if (const auto* drive = power.effect<does::Drive>())
      add_landings(state, drive->tiles, aim, offered);
    for (const UnitId target : aim.targets) {
      offered.add_targets(target.value);
      if (!has(caught, target)) caught.push_back(target);
    }
  }
  for (const UnitId id : caught)
    foretell_power(state, working, state.unit(id), *option.add_forecasts());
  if (option.aims().empty()) option.set_closed("Nobody is in range.");
}

void warn_of_perils(const State& state, const Reach& reach, wire::Routes& routes) {
  const Unit& unit = state.active();
  const std::vector<Watcher> watchers = watchers_of(state, unit);
  const bool hazardous = std::ranges::any_of(
      reach.steps, [&](const Arrival& step) { return hazard_at(state, unit, step.tile); });
  std::optional<State> there;
  for (const int end : reach.ends) {
    const Arrival& last = reach.steps[end];
    const auto warn = [&](const Unit* enemy, std::string text) {
      auto& warning = *routes.add_warnings();
      warning.set_cell(state.map().cell(last.tile));
      if (enemy) warning.set_enemy(enemy->id.value);
      warning.set_text(std::move(text));
    };
    for (int at = end; hazardous && at != 0; at = reach.steps[at].previous) {
      if (const Terrain* ground = hazard_at(state, unit, reach.steps[at].tile))
        warn(nullptr, fmt::format("{}: {}", ground->name, line_of(ground->hazard.value())));
    }
    for (const Unit& one : state.units) {
      if (!one.omen || !threatens(one, unit, last.tile)) continue;
      warn(&one, fmt::format("{} is coming here: {}", one.omen->talent->name,
                             effects_of(one.omen->talent->power.value())));
    }
    const auto sees_it = [&](const Watcher& one) { return one.covers(unit.body_at(last.tile)); };
    if (std::ranges::none_of(watchers, sees_it)) continue;
    if (!there) there = state;
    there->active().tile = last.tile;
    there->active().facing = facing_towards(reach.steps[last.previous].tile, last.tile);
    for (const Reaction& reaction : reactions_to_coming(*there, there->active()))
      warn(&state.unit(reaction.unit), words_for(*there, reaction));
  }
}

}  // namespace othismos::skirmish
