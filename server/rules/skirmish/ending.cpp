#include "server/rules/skirmish/ending.h"

#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/errands.h"

namespace othismos::skirmish {
namespace {

int count_units(const State& state, Side side, const auto& counts) {
  return static_cast<int>(std::ranges::count_if(
      state.units, [&](const Unit& unit) { return unit.side() == side && counts(unit); }));
}

void score(const Play& play, const Unit& unit) {
  play.tell(&Cue::mutable_scored, unit).set_points(++play.state.course.sides[unit.side()].points);
}

bool met_objective(const State& state, Side side) {
  if (state.objective() == wire::OUTLAST) {
    const auto stands = [](const Unit& unit) { return unit.standing(); };
    return side == Side::first && state.course.turns >= goal_of(state) && !state.course.turn &&
           count_units(state, side, stands) > 0;
  }
  if (const Unit* runner = runner_of(state); runner && side == Side::second)
    return runner->status == wire::Unit::FALLEN;
  if (state.objective() != wire::SLAY) {
    return goal_of(state) > 0 && state.course.sides[side].points >= goal_of(state);
  }
  return count_units(state, other(side),
                     [](const Unit& unit) { return unit.who->leader && !unit.standing(); }) > 0;
}

bool cleared_field(const State& state, Side side) {
  return count_units(state, other(side),
                     [](const Unit& unit) { return unit.standing() && !unit.routed; }) == 0;
}

// If it holds for both sides at once, the battle is drawn.
std::optional<Result> won_by(const State& state, bool (*wins)(const State&, Side),
                             wire::SkirmishResult::Cause cause) {
  const bool first = wins(state, Side::first);
  const bool second = wins(state, Side::second);
  if (first == second) return first ? std::optional(Result{std::nullopt, cause}) : std::nullopt;
  return Result{first ? Side::first : Side::second, cause};
}

// What each surviving hero of a side earns.
struct Share {
  int experience = 0;
  Money loot;
};

Share share_of(const State& state, Side side) {
  Share total;
  for (const Unit& unit : state.units) {
    const Creature* creature = unit.who->creature;
    if (unit.side() == side || !creature || unit.who->summoned) continue;
    if (unit.standing() && !unit.routed) continue;
    total.experience += percent_of(creature->experience, state.setup.experience_percent);
    if (state.course.result.value().winner == side) total.loot = total.loot + creature->loot;
  }
  const int heirs = count_units(state, side, [](const Unit& unit) {
    return unit.hero() && unit.status != wire::Unit::FALLEN;
  });
  return heirs == 0 ? Share{} : Share{total.experience / heirs, {total.loot.copper / heirs}};
}

}  // namespace

int heroes_fielded(const State& state, Side side) {
  return count_units(state, side, [](const Unit& unit) { return unit.hero(); });
}

int goal_of(const State& state) {
  if (state.objective() == wire::HOLD) {
    return state.map().objective == wire::HOLD ? state.map().goal
                                               : state.content().rules.versus_goal;
  }
  if (state.objective() == wire::OUTLAST) return state.map().goal;
  if (state.objective() != wire::ESCAPE) return 0;
  if (on_errand(state)) return 1;
  return (heroes_fielded(state, Side::first) + 1) / 2;
}

bool on_shrine(const State& state, const Unit& unit) {
  return unit.standing() && covers_any(state.map().shrines, unit.body());
}

void score_shrine(const Play& play, const Unit& unit) {
  const auto holds_one = [&](const Unit& one) { return on_shrine(play.state, one); };
  if (play.state.objective() != wire::HOLD || !holds_one(unit)) return;
  if (count_units(play.state, other(unit.side()), holds_one) == 0) score(play, unit);
}

void score_escape(const Play& play, const Unit& unit) {
  const bool counts = on_errand(play.state) ? &unit == runner_of(play.state)
                                            : unit.hero() && unit.side() == Side::first;
  if (play.state.objective() == wire::ESCAPE && counts) score(play, unit);
}

std::optional<Result> decided(const State& state) {
  if (auto result = won_by(state, met_objective, wire::SkirmishResult::OBJECTIVE)) return result;
  return won_by(state, cleared_field, wire::SkirmishResult::FIELD_CLEARED);
}

void end_battle(const Play& play, const Result& result) {
  Course& course = play.state.course;
  course.phase = wire::Battle::OVER;
  course.turn.reset();
  course.intents.clear();
  course.result = result;
  *play.cue().mutable_ended()->mutable_result() = result_of(play.state);
}

void end_in_draw(const Play& play) { end_battle(play, {{}, wire::SkirmishResult::AGREED}); }

wire::SkirmishResult result_of(const State& state) {
  const auto& [winner, cause] = state.course.result.value();
  wire::SkirmishResult result;
  if (winner) result.set_winner(number(*winner));
  result.set_cause(cause);
  for (const Side side : both_sides) {
    const auto with_status = [&](wire::Unit::Status status) {
      return count_units(state, side, [&](const Unit& unit) {
        return (unit.routed && unit.standing() ? wire::Unit::FLED : unit.status) == status;
      });
    };
    const Share share = share_of(state, side);
    auto& tally = *result.add_sides();
    tally.set_standing(with_status(wire::Unit::STANDING));
    tally.set_fallen(with_status(wire::Unit::FALLEN));
    tally.set_fled(with_status(wire::Unit::FLED));
    tally.set_experience(share.experience);
    *tally.mutable_loot() = to_wire(purse_of(share.loot));
  }
  return result;
}

bool at_stake(const State& state, const Unit& unit) {
  // A ready-made hero who only stands in has no id.
  return state.setup.monsters && unit.hero() && unit.hero()->id != HeroId{};
}

Hero hero_after(const State& state, const Unit& unit) {
  Hero hero = *unit.hero();
  if (unit.status == wire::Unit::FALLEN) return hero;
  const Share share = share_of(state, unit.side());
  hero.experience += share.experience;
  hero.purse.receive(share.loot);
  return hero;
}

}  // namespace othismos::skirmish
