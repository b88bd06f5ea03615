#include "server/ai/skirmish/position.h"

#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/movement.h"

namespace othismos::skirmish {
namespace {

constexpr int cheapest_step = 2;
constexpr int far_off = 200;  // In movement points: farther is no worse.

// An archer or a mage, who is better off a few tiles from the enemy.
bool keeps_back(const Unit& unit) {
  const Figures& figures = unit.figures();
  if (ammunition_of(unit) == 0 || figures.backstab > 1) return false;
  const Arm& missile = figures.missile.value();
  return figures.max_health < 6 * figures.level || missile.weapon->two_handed;
}

Tiles goals_of(const Mind& mind) {
  const Map& map = mind.state.map();
  if (wants_out(mind)) return map.exits;
  Tiles goals;
  for (const Unit& unit : mind.state.units) {
    if (mind.is_foe(unit) && !unit.routed) goals.push_back(unit.tile);
  }
  if (map.objective == wire::HOLD)
    goals.insert(goals.end(), map.shrines.begin(), map.shrines.end());
  return goals;
}

int worth_of_progress(const Mind& mind, int points_left) {
  points_left = std::min(points_left, far_off);
  if (wants_out(mind)) return -80 * points_left;
  const int close_enough = keeps_back(mind.self()) ? 4 * cheapest_step : 2 * cheapest_step;
  return -20 * std::max(0, points_left - close_enough);
}

int worth_of_company(const Mind& mind, Tile tile) {
  int worth = 0;
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe) || steps_between(foe.tile, tile) != 1) continue;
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
  int worth = map.objective == wire::HOLD && has(map.shrines, tile) ? 300 : 0;
  if (mind.temper.shrewd) worth += 100 - terrain.melee_percent + (terrain.high ? 20 : 0);
  return worth + worth_of_company(mind, tile);
}

int cost_of_breaking_off(const Mind& mind, const Route& route) {
  const State& state = mind.state;
  int cost = 0;
  for (const FreeAttack& attack : free_attacks_on(state, mind.self(), route)) {
    const auto plan =
        plan_free_attack(state, state.unit(attack.enemy), mind.self(), attack.leaving);
    cost += worth_of_attack(mind, plan, mind.self());
  }
  return cost;
}

// Percent: how likely the foe is to spend its next turn on a unit at that tile.
int attention_of(const State& state, const Unit& foe, Tile tile) {
  const int steps = steps_between(foe.tile, tile);
  const bool busy = std::ranges::any_of(state.units, [&](const Unit& unit) {
    return unit.id != state.active().id && unit.side() != foe.side() && able_to_fight(unit) &&
           steps_between(unit.tile, foe.tile) == 1;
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

std::vector<Stand> weigh_stands(const Mind& mind, Dice& whim) {
  const State& state = mind.state;
  const Unit& self = mind.self();
  const Grid<int> to_goal = costs_to(state.map(), goals_of(mind), self.figures().gait);
  // Caution wears off, so that two careful sides still meet.
  const int caution = mind.temper.caution * std::max(0, 100 - state.course.turns) / 100;
  const auto weigh = [&](Tile tile) {
    return worth_of_progress(mind, to_goal[tile]) + worth_of_ground(mind, tile) -
           (caution > 0 ? percent_of(danger_at(mind, tile), caution) : 0) +
           whim.die(mind.temper.noise);
  };

  std::vector<Stand> stands{{self.tile, weigh(self.tile)}};
  if (may_move(state)) return stands;
  for (const Route& route : routes_for(state, self)) {
    stands.push_back({route.end(), weigh(route.end()) - cost_of_breaking_off(mind, route)});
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
  if (!self.hero() || !mind.state.setup.monsters || map.exits.empty()) return false;
  if (map.objective == wire::ESCAPE) return true;
  // The last hero of a lost fight lives to keep the experience.
  const auto friends = std::ranges::count_if(mind.state.units, [&](const Unit& unit) {
    return unit.standing() && unit.side() == self.side();
  });
  return friends == 1 && 4 * self.health <= self.figures().max_health;
}

Facing best_facing(const Mind& mind) {
  constexpr std::array exposure{0, 2, 5};
  const Unit& self = mind.self();
  const auto risk = [&](Facing facing) {
    int sum = 0;
    for (const Unit& foe : mind.state.units) {
      if (!mind.is_foe(foe)) continue;
      const int steps = steps_between(foe.tile, self.tile);
      sum +=
          exposure[angle_of(foe.tile, self.tile, facing)] * 100 * menace_of(foe) / (steps * steps);
    }
    const Tile behind = self.tile - step(facing);
    const bool back_guarded = !mind.state.map().cost(behind, Gait::walk);
    return mind.temper.shrewd && back_guarded ? sum / 2 : sum;
  };
  return std::ranges::min(facings, {}, risk);
}

}  // namespace othismos::skirmish
