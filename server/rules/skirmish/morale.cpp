#include "server/rules/skirmish/morale.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/walking.h"

namespace othismos::skirmish {
namespace {

constexpr int fearless = 20;

// Whether the side has had a shock that it has not yet checked for.
bool newly_shaken(State& state, Side side) {
  int fielded = 0;
  int fallen = 0;
  bool leaderless = false;
  for (const Unit& unit : state.units) {
    if (unit.side() != side || unit.who->summoned) continue;
    ++fielded;
    if (unit.status != wire::Unit::FALLEN) continue;
    ++fallen;
    leaderless = leaderless || unit.who->leader;
  }
  Fortunes& fortunes = state.course.sides[side];
  const Fortunes before = fortunes;
  fortunes.leader_mourned = leaderless;
  // A wave may make the fallen fewer than half again.
  fortunes.half_mourned = fortunes.half_mourned || 2 * fallen >= fielded;
  return fortunes != before;
}

}  // namespace

void check_morale(const Play& play) {
  for (const Side side : both_sides) {
    if (!newly_shaken(play.state, side)) continue;
    for (Unit& unit : play.state.units) {
      const Creature* creature = unit.who->creature;
      if (unit.side() != side || !unit.standing() || unit.routed) continue;
      if (!creature || unit.who->summoned || creature->morale >= fearless) continue;
      const wire::Check check = play.dice.at_most(creature->morale);
      *play.tell(&Cue::mutable_morale_checked, unit).mutable_check() = check;
      unit.routed = !check.passed();
    }
  }
}

void flee(const Play& play) {
  const Map& map = play.state.map();
  Unit& unit = play.state.active();
  const Grid<int> to_exit = costs_to(map, map.exits, unit.figures().gait, unit.span);
  const auto left = [&](const Route& route) { return to_exit[route.end()]; };
  const auto routes = routes_for(play.state, unit);
  const auto best = std::ranges::min_element(routes, {}, left);
  if (best != routes.end() && left(*best) < to_exit[unit.tile]) walk_for_good(play, *best);
  if (able_to_move(unit) && to_exit[unit.tile] == 0) leave_field(play, unit);
}

void leave_field(const Play& play, Unit& unit) {
  unit.status = wire::Unit::FLED;
  unit.omen.reset();
  play.tell(&Cue::mutable_fled, unit);
}

}  // namespace othismos::skirmish
