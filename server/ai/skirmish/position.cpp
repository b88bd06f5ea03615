#include "server/ai/skirmish/position.h"

#include "server/ai/skirmish/means.h"
#include "server/ai/skirmish/perils.h"
#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/errands.h"

namespace othismos::skirmish {
namespace {

constexpr int cheapest_step = 2;
constexpr int far_off = 200;  // In movement points: farther is no worse.

bool is_ward(const Mind& mind) {
  return !mind.self().hero() && &mind.self() == runner_of(mind.state);
}

// The quickest hero goes for it, while the others keep the enemy busy.
std::optional<Tile> prize_to_fetch(const Mind& mind) {
  const auto prize = prize_of(mind.state);
  if (!prize) return std::nullopt;
  const Unit& quickest = *std::ranges::max_element(mind.state.units, {}, [](const Unit& unit) {
    return unit.hero() && unit.standing() ? unit.figures().agility * unit.figures().movement : 0;
  });
  return quickest.id == mind.self().id ? prize : std::nullopt;
}

// One who has made a stand lets the enemy come, until it is plain that the enemy won't.
bool holds_ground(const Mind& mind) {
  constexpr int patience = 30;
  const State& state = mind.state;
  if (is_ward(mind)) return true;
  return state.setup.works && state.setup.prepared == mind.self().side() &&
         state.course.turns < patience;
}

Tiles goals_of(const Mind& mind) {
  const Map& map = mind.state.map();
  if (wants_out(mind)) return map.exits;
  if (const auto prize = prize_to_fetch(mind)) return {*prize};
  if (holds_ground(mind)) return mind.state.zone(mind.self().side());
  Tiles goals;
  for (const Unit& unit : mind.state.units) {
    if (mind.is_foe(unit) && !unit.routed)
      goals.push_back(unit.body().nearest_to(mind.self().body()));
  }
  if (mind.state.objective() == wire::HOLD)
    goals.insert(goals.end(), map.shrines.begin(), map.shrines.end());
  return goals;
}

int worth_of_progress(const Mind& mind, int points_left) {
  if (wants_out(mind) || prize_to_fetch(mind)) return -80 * points_left;
  if (holds_ground(mind)) return -40 * points_left;
  const int close_enough = keeps_back(mind.self()) ? 4 * cheapest_step : 2 * cheapest_step;
  return -20 * std::max(0, points_left - close_enough);
}

int worth_of_company(const Mind& mind, Tile tile) {
  int worth = 0;
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe) || steps_between(foe.body(), mind.self().body_at(tile)) != 1) continue;
    if (keeps_back(mind.self())) {
      worth -= 120;
    } else if (mind.temper.shrewd && keeps_back(foe)) {
      worth += 120;  // It can't shoot now, nor leave without a free attack.
    }
  }
  return worth;
}

int worth_of_ground(const Mind& mind, Tile tile) {
  const Map& map = mind.state.map();
  const Terrain& terrain = *map.terrain[tile];
  int worth = worth_of_shrine(mind, tile);
  if (mind.temper.shrewd) worth += 100 - terrain.melee_percent + (terrain.high ? 20 : 0);
  return worth + worth_of_company(mind, tile);
}

// Percent: how likely the foe is to spend its next turn on a unit at that tile.
int attention_of(const State& state, const Unit& foe, Tile tile) {
  const int steps = steps_between(foe.body(), state.active().body_at(tile));
  const bool busy = std::ranges::any_of(state.units, [&](const Unit& unit) {
    return unit.id != state.active().id && unit.side() != foe.side() && able_to_fight(unit) &&
           steps_between(unit.body(), foe.body()) == 1;
  });
  const int reach = foe.figures().melee.weapon->reach;
  if (steps <= reach) return busy ? 50 : 90;
  if (busy) return 5;
  if (steps <= reach + movement_of(foe) / cheapest_step) return 55;
  if (ammunition_of(foe) == 0) return 0;
  const int range = foe.figures().missile.value().weapon->range.value()[1];
  return steps <= range + movement_of(foe) / cheapest_step ? 25 : 0;
}

}  // namespace

bool keeps_back(const Unit& unit) {
  const Figures& figures = unit.figures();
  if (ammunition_of(unit) == 0 || figures.backstab > 1) return false;
  const Arm& missile = figures.missile.value();
  return is_frail(unit) || missile.weapon->two_handed;
}

Grid<int> points_to_goal(const Mind& mind, const Map& map) {
  Grid<int> points = costs_to(map, goals_of(mind), mind.self().figures().gait, mind.self().span);
  for (int cell = 0; cell < points.size(); ++cell)
    points[points.tile(cell)] = std::min(points[points.tile(cell)], far_off);
  return points;
}

int worth_of_shrine(const Mind& mind, Tile tile) {
  const State& state = mind.state;
  const Unit& self = mind.self();
  if (self.hero() && prize_of(state) == tile) return 2000;
  if (state.objective() != wire::HOLD || !covers_any(state.map().shrines, self.body_at(tile)))
    return 0;
  BySide<int> holders;
  for (const Unit& unit : state.units) {
    if (unit.id != self.id && on_shrine(state, unit)) ++holders[unit.side()];
  }
  // A point counts for more the nearer it brings its side to the goal.
  const auto a_point = [&](Side side) {
    const int left = std::max(1, goal_of(state) - state.course.sides[side].points);
    return 100 + (mind.temper.shrewd ? 4800 / (left * left) : 2000 / left);
  };
  const Side enemy = other(self.side());
  if (holders[enemy] == 0) return a_point(self.side());
  if (holders[self.side()] > 0) return 40;
  const bool last_chance = state.course.sides[enemy].points + holders[enemy] + 1 >= goal_of(state);
  return std::max(holders[enemy] * a_point(enemy), mind.temper.shrewd && last_chance ? 1500 : 0);
}

std::vector<Stand> weigh_stands(const Mind& mind, Dice& whim) {
  const State& state = mind.state;
  const Unit& self = mind.self();
  const Grid<int> to_goal = points_to_goal(mind, state.map());
  // Caution wears off, so that two careful sides still meet.
  const int caution = mind.temper.caution * std::max(0, 100 - state.course.turns) / 100;
  const auto weigh = [&](Tile tile) {
    return worth_of_progress(mind, to_goal[tile]) + worth_of_ground(mind, tile) -
           cost_of_staying(mind, tile) -
           (caution > 0 ? percent_of(danger_at(mind, tile), caution) : 0) +
           whim.die(mind.temper.noise);
  };

  std::vector<Stand> stands{{self.tile, weigh(self.tile)}};
  if (may_move(state)) return stands;
  for (const Route& route : routes_for(state, self)) {
    if (mind.temper.rooted && !has(state.zone(self.side()), route.end())) continue;
    stands.push_back({route.end(), weigh(route.end()) - cost_of_going(mind, route)});
  }
  std::ranges::stable_sort(stands, std::greater{}, &Stand::worth);
  return stands;
}

int danger_at(const Mind& mind, Tile tile) {
  const Unit& self = mind.self();
  const Figures& figures = self.figures();
  const int armour_class =
      bare_armour_class(mind.state, self) - figures.dexterity_bonus - figures.shield_bonus / 2;
  int damage = 0;
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe) || !able_to_fight(foe)) continue;
    damage += percent_of(menace_of(foe), attention_of(mind.state, foe, tile));
  }
  return worth_of_damage(mind, self, damage * std::max(2, armour_class + 4) / 9);
}

bool wants_out(const Mind& mind) {
  const Unit& self = mind.self();
  const Map& map = mind.state.map();
  // A ward waits until the heroes have drawn the enemy off.
  constexpr int wards_wait = 14;
  if (on_errand(mind.state))
    return &self == runner_of(mind.state) && (self.hero() || mind.state.course.turns > wards_wait);
  if (!self.hero() || !mind.state.setup.monsters || map.exits.empty()) return false;
  if (map.objective == wire::ESCAPE) return true;
  const bool won_by_blows = map.objective == wire::ROUT || map.objective == wire::SLAY;
  if (won_by_blows && out_of_means(mind)) return true;
  // The last hero of a lost fight lives to keep the experience.
  const auto friends = std::ranges::count_if(mind.state.units, [&](const Unit& unit) {
    return unit.standing() && unit.side() == self.side();
  });
  return friends == 1 && 4 * self.health <= self.figures().max_health;
}

Command::Deploy deploy_for_first_blow(const State& state, Seat seat) {
  const wire::DeployPrompt prompt = deploy_prompt(state, seat);
  const Map& map = state.map();
  std::vector<int> free(prompt.cells().begin(), prompt.cells().end());
  for (const wire::Placement& ally : prompt.allies()) std::erase(free, ally.cell());
  Command::Deploy deploy;
  for (wire::Placement placement : prompt.suggested()) {
    const Unit& unit = state.unit({placement.unit()});
    const Tile enemy = middle_of(state.zone(other(unit.side())));
    placement.set_cell(std::ranges::max(free, {}, [&](int cell) {
      return (is_frail(unit) ? 3 : -5) * steps_between(map.tile(cell), enemy) -
             steps_between(map.tile(cell), map.tile(placement.cell()));
    }));
    std::erase(free, placement.cell());
    *deploy.add_placements() = placement;
  }
  return deploy;
}

Facing best_facing(const Mind& mind) {
  constexpr std::array exposure{0, 2, 5};
  const Unit& self = mind.self();
  const auto risk = [&](Facing facing) {
    int sum = 0;
    for (const Unit& foe : mind.state.units) {
      if (!mind.is_foe(foe)) continue;
      const int steps = steps_between(foe.body(), self.body());
      const wire::Angle angle =
          angle_of(foe.body().nearest_to(self.body()), self.body().nearest_to(foe.body()), facing);
      sum += exposure[angle] * 100 * menace_of(foe) / (steps * steps);
    }
    const Tile behind = self.tile - step(facing);
    const bool back_guarded = !mind.state.map().cost(behind, Gait::walk);
    return std::pair(cost_of_facing(mind, facing),
                     mind.temper.shrewd && back_guarded ? sum / 2 : sum);
  };
  // A monster that is about to strike keeps its eyes on the place.
  if (self.omen && !self.hero()) return self.facing;
  return std::ranges::min(facings, {}, risk);
}

}  // namespace othismos::skirmish
