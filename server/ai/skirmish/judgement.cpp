// The weights here and in lookahead.cpp were fitted together, to win the most matches.
#include "server/ai/skirmish/judgement.h"

#include <cmath>

#include "server/ai/skirmish/effects.h"
#include "server/ai/skirmish/position.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr double certainty = 5;
constexpr int turns_foreseen = 8;
// Each turn on the ribbon is less certain than the one before.
constexpr double trust_kept = 0.85;
constexpr int out_of_touch = 12;  // In steps: farther is no different.

struct Blow {
  const Unit* target = nullptr;
  int damage = 0;  // In hundredths.
  int worth = 0;
};

// Where it is, and wherever it can go without drawing a free attack.
Tiles safe_stands(const State& state, const Unit& unit) {
  Tiles stands{unit.tile};
  if (engaged(state, unit, unit.tile)) return stands;
  const Reach reach = reach_of(state, unit);
  for (const int end : reach.ends) {
    if (reach.steps[end].provoked == 0) stands.push_back(reach.steps[end].tile);
  }
  return stands;
}

// It tries each stand in reach of the foe, but only the nearest to shoot from.
void try_blows(const Mind& mind, const Unit& unit, const Tiles& stands, const Unit& foe,
               Blow& best) {
  const auto try_from = [&](Tile tile) {
    const auto plan = plan_attack(mind.state, unit, tile, foe);
    const int damage = plan ? expected_damage(*plan) : 0;
    const int worth = damage > 0 ? worth_of_damage(mind, foe, damage) : 0;
    if (worth > best.worth) best = {&foe, damage, worth};
  };
  const auto steps_from = [&](Tile tile) { return steps_between(unit.body_at(tile), foe.body()); };
  std::optional<Tile> to_shoot_from;
  for (const Tile tile : stands) {
    if (steps_from(tile) <= unit.figures().melee.weapon->reach) {
      try_from(tile);
    } else if (!to_shoot_from || steps_from(tile) < steps_from(*to_shoot_from)) {
      to_shoot_from = tile;
    }
  }
  if (to_shoot_from && ammunition_of(unit) > 0) try_from(*to_shoot_from);
}

Blow best_blow(const Mind& mind, const Unit& unit) {
  const Tiles stands = safe_stands(mind.state, unit);
  Blow best;
  for (const Unit& foe : mind.state.units) {
    if (foe.standing() && foe.side() != unit.side()) try_blows(mind, unit, stands, foe, best);
  }
  return best;
}

bool is_mage(const Unit& unit) { return is_frail(unit) && !unit.figures().spells.empty(); }

// How many foes one spell might catch.
int crowd_near(const State& state, const Unit& caster) {
  int most = 0;
  for (const Unit& foe : state.units) {
    if (!foe.standing() || foe.side() == caster.side() ||
        steps_between(foe.body(), caster.body()) > 10)
      continue;
    const auto crowd = std::ranges::count_if(state.units, [&](const Unit& one) {
      return one.standing() && one.side() == foe.side() &&
             steps_between(one.body(), foe.body()) <= 2;
    });
    most = std::max(most, static_cast<int>(crowd));
  }
  return most;
}

// What each side stands to do in the turns that follow, if everyone strikes where it tells most.
BySide<double> threats_in(const Mind& mind) {
  const State& state = mind.state;
  std::vector<UnitId> ribbon = upcoming(state, turns_foreseen - 1).units;
  ribbon.insert(ribbon.begin(), mind.self().id);
  std::array<std::optional<Blow>, most_units> blows;
  std::array<double, most_units> wounds{};
  BySide<double> threats;
  for (double trust = 1; const UnitId id : ribbon) {
    const Unit& unit = state.unit(id);
    trust *= trust_kept;
    if (!able_to_act(unit) || unit.surprised) continue;
    const double alive = std::clamp(1.3 - wounds[id.value] / unit.health, 0.2, 1.0);
    if (is_mage(unit))
      threats[unit.side()] += 0.035 * trust * alive * crowd_near(state, unit) * menace_of(unit);
    std::optional<Blow>& blow = blows[id.value];
    if (!blow) blow = best_blow(mind, unit);
    if (!blow->target) continue;
    threats[unit.side()] += (0.059 * trust - 0.0145) * alive * blow->worth;
    wounds[blow->target->id.value] += alive * blow->damage / 100;
  }
  return threats;
}

struct Strength {
  double health = 0;
  double numbers = 0;
  double might = 0;   // It grows slower than health does, so that a wounded foe is finished first.
  double fettle = 0;  // What its conditions add, less what distance from the fight takes away.
};

BySide<Strength> strengths_in(const Mind& mind) {
  BySide<Strength> strengths;
  for (const Unit& unit : mind.state.units) {
    if (!unit.standing() || unit.routed) continue;
    Strength& own = strengths[unit.side()];
    const double harm = 1 + menace_of(unit) / 100.0;
    own.health += unit.health;
    own.numbers += 1;
    own.might += std::sqrt(harm * unit.health);
    for (const Affliction& affliction : unit.afflictions)
      own.fettle +=
          (affliction.condition->harmful ? 0.01 : 0.002) * good_of(mind, affliction, unit);
    if (!keeps_back(unit) && !is_mage(unit))
      own.fettle -= 0.43 * harm * std::min(out_of_touch, steps_to_enemy(mind.state, unit));
  }
  return strengths;
}

int points_left(const State& state, Side side) {
  return goal_of(state) - state.course.sides[side].points;
}

// How near the side is to winning by the shrines.
double lead_of(const State& state, Side side) {
  BySide<int> holders;
  int distance = out_of_touch;
  for (const Unit& unit : state.units) {
    if (on_shrine(state, unit)) ++holders[unit.side()];
    if (!unit.standing() || unit.side() != side) continue;
    for (const Tile shrine : state.map().shrines)
      distance = std::min(distance, steps_between(unit.body(), shrine));
  }
  const int left = points_left(state, side);
  const bool about_to_win = holders[other(side)] == 0 && holders[side] >= left;
  // Standing there early costs more in blows than its first points are worth.
  return 3.6 / (left + 2) - 0.55 * left / goal_of(state) + (about_to_win ? 3.5 : 0) -
         (holders[side] > 0 ? 0.27 : 0) -
         3.4 * std::sqrt(distance) / (points_left(state, other(side)) + 2);
}

// Roughly the logarithm of the side's odds of winning a fight that is still on.
double log_odds_of(const State& state, Side side) {
  const Side enemy = other(side);
  const Mind mind{state, {.shrewd = true}};
  const BySide<Strength> strengths = strengths_in(mind);
  const BySide<double> threats = threats_in(mind);
  const Strength& own = strengths[side];
  const Strength& theirs = strengths[enemy];
  const auto edge = [&](double Strength::* figure) {
    return (own.*figure - theirs.*figure) / (own.*figure + theirs.*figure);
  };
  const double prospects = own.fettle + threats[side] - theirs.fettle - threats[enemy];
  const double odds = edge(&Strength::health) + 1.7 * edge(&Strength::numbers) +
                      prospects / (own.might + theirs.might);
  if (state.objective() != wire::HOLD) return odds + 7.8 * edge(&Strength::might);
  // Might counts for less, the less time there is to use it.
  const double time =
      1.0 * std::min(points_left(state, side), points_left(state, enemy)) / goal_of(state);
  return odds + (3.7 + 4.1 * time) * edge(&Strength::might) + lead_of(state, side) -
         lead_of(state, enemy);
}

}  // namespace

double judge(const State& state, Side side) {
  // No lead may be worth as much as the win, or a side that is far ahead would put off winning.
  if (!state.over()) return certainty * std::tanh(log_odds_of(state, side) / certainty);
  const auto& winner = state.course.result.value().winner;
  return !winner ? 0 : winner == side ? certainty : -certainty;
}

std::optional<double> estimate(const State& state) {
  if (!state.course.turn) return std::nullopt;
  State open = known_to(known_to(state, Side::first), Side::second);
  // A side that has found a snare does not tell the other so.
  open.snares.clear();
  return 1 / (1 + std::exp(-log_odds_of(open, Side::first)));
}

}  // namespace othismos::skirmish
