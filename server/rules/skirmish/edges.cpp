#include "server/rules/skirmish/edges.h"

#include <span>

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

int steps_travelled(const State& state, const Standpoint& own) {
  const auto& turn = state.course.turn;
  const bool has_come = turn && turn->place.unit == own.unit.id && own.at == own.unit.tile;
  return has_come ? turn->travelled : steps_between(own.unit.tile, own.at);
}

// Whether a unit of that side, other than `but`, stands next to it and is able to fight.
bool has_neighbour(const State& state, const Standpoint& centre, Side side, UnitId but) {
  const Body body = centre.body();
  return std::ranges::any_of(state.units, [&](const Unit& one) {
    return one.side() == side && steps_between(one.body(), body) == 1 && one.id != but &&
           one.id != centre.unit.id && able_to_fight(one);
  });
}

const Terrain& ground_under(const State& state, const Standpoint& own) {
  return *state.map().terrain[own.at];
}

bool holds_against(const State& state, Circumstance when, const Standpoint& own,
                   const Standpoint& foe) {
  const auto harms = [](const Affliction& one) { return one.condition->harmful; };
  switch (when) {
    case Circumstance::above:
      return ground_under(state, own).high && !ground_under(state, foe).high;
    case Circumstance::disengaged: return !has_neighbour(state, own, foe.unit.side(), foe.unit.id);
    case Circumstance::flanking: return approach_of(own, foe) != wire::FRONT;
    case Circumstance::facing_foe: return approach_of(foe, own) == wire::FRONT;
    case Circumstance::foe_behind: return approach_of(foe, own) == wire::REAR;
    case Circumstance::foe_beset: return has_neighbour(state, foe, own.unit.side(), own.unit.id);
    case Circumstance::foe_alone: return !has_neighbour(state, foe, foe.unit.side(), foe.unit.id);
    case Circumstance::foe_afflicted: return std::ranges::any_of(foe.unit.afflictions, harms);
    case Circumstance::foe_bloodied: return foe.unit.bloodied();
    default: return false;
  }
}

// Each edge that may serve the unit: everyone's, its own, and its neighbours' auras.
void for_edges_of(const State& state, const Standpoint& own, const auto& visit) {
  for (const Edge& edge : state.content().rules.edges) visit(edge);
  for (const Edge* edge : own.unit.figures().edges) visit(*edge);
  for (const Unit& ally : state.units) {
    for (const Edge* edge : ally.figures().auras) {
      if (ally.id != own.unit.id && ally.side() == own.unit.side() && able_to_fight(ally) &&
          steps_between(ally.body(), own.body()) <= edge->allies_within)
        visit(*edge);
    }
  }
}

}  // namespace

wire::Angle angle_of(Tile attacker, Tile target, Facing target_facing) {
  const Tile offset = attacker - target;
  const Tile forward = step(target_facing);
  const int ahead = offset.x * forward.x + offset.y * forward.y;
  const int aside = std::abs(offset.x * forward.y - offset.y * forward.x);
  if (ahead >= aside) return wire::FRONT;
  return -ahead > aside ? wire::REAR : wire::FLANK;
}

wire::Angle approach_of(const Standpoint& attacker, const Standpoint& target) {
  if (turns_to_meet(target.unit)) return wire::FRONT;
  return angle_of(attacker.body().nearest_to(target.body()),
                  target.body().nearest_to(attacker.body()), target.unit.facing);
}

bool holds(const State& state, Circumstance when, const Standpoint& own, const Standpoint* foe) {
  const int charge = state.content().rules.charge_steps;
  switch (when) {
    case Circumstance::always: return true;
    case Circumstance::defending: return own.unit.defending;
    case Circumstance::unmoved: return steps_travelled(state, own) == 0;
    case Circumstance::charging: return charge > 0 && steps_travelled(state, own) >= charge;
    case Circumstance::bloodied: return own.unit.bloodied();
    case Circumstance::covered: return ground_under(state, own).cover > 0;
    case Circumstance::shoulder_to_shoulder:
      return has_neighbour(state, own, own.unit.side(), own.unit.id);
    default: return foe && holds_against(state, when, own, *foe);
  }
}

Edges edges_in(const State& state, const Standpoint& attacker, const Standpoint& target,
               Arms arms) {
  Edges sum;
  std::size_t named = 0;
  const auto counts = [&](const Edge& edge, const Standpoint& own, const Standpoint& foe) {
    const Edges::Named one{&edge, &own == &target};
    // Two allies with the same aura give it once.
    if ((edge.arms != Arms::any && edge.arms != arms) || !holds(state, edge.when, own, &foe) ||
        has(std::span(sum.named).first(named), one))
      return false;
    if (named < sum.named.size()) sum.named[named++] = one;
    return true;
  };
  for_edges_of(state, attacker, [&](const Edge& edge) {
    if (!edge.attacks() || !counts(edge, attacker, target)) return;
    sum.to_hit += edge.to_hit;
    sum.damage += edge.damage;
    sum.range = std::min(sum.range + edge.range, most_added_range);
  });
  for_edges_of(state, target, [&](const Edge& edge) {
    if (!edge.defends() || !counts(edge, target, attacker)) return;
    sum.armour += edge.armour;
    sum.harm_percent = percent_of(sum.harm_percent, edge.harm_percent);
  });
  return sum;
}

}  // namespace othismos::skirmish
