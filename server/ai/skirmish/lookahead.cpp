#include "server/ai/skirmish/lookahead.h"

#include "server/ai/skirmish/position.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr int deepest = 8;
// Each turn is less certain than the one before.
constexpr int trust_percent = 90;
// It hopes less of its friends' turns than it fears of its enemies'.
constexpr int hope_percent = 45;
constexpr int fear_percent = 70;

struct Ply {
  Tile stand;
  std::optional<UnitId> target;
  int damage = 0;  // In hundredths.
  int worth = 0;
};

Ply best_ply(const Mind& mind) {
  const State& state = mind.state;
  const Unit& self = mind.self();
  // Spells are not played out, but a mage must not be taken to walk up and use its fists.
  const bool stands_off = is_frail(self) && !self.figures().spells.empty();
  Ply best{self.tile};
  const auto try_from = [&](Tile tile, int cost) {
    const int ground = worth_of_shrine(mind, tile) - cost;
    if (ground > best.worth) best = {.stand = tile, .worth = ground};
    const Stance stance(state, self, tile);
    for (const Unit& foe : state.units) {
      if (!mind.is_foe(foe)) continue;
      const auto plan = plan_attack(state, self, stance, foe);
      if (!plan || (stands_off && !plan->missile)) continue;
      const int worth = ground + worth_of_attack(mind, *plan, foe);
      if (worth > best.worth) best = {tile, foe.id, expected_damage(*plan), worth};
    }
  };
  try_from(self.tile, 0);
  const Reach reach = reach_of(state, self);
  for (const int end : reach.ends) {
    const Arrival& arrival = reach.steps[end];
    try_from(arrival.tile, std::popcount(arrival.provoked) * ordinary_menace);
  }
  return best;
}

void wound(Unit& unit, int hundredths) {
  unit.health -= (hundredths + 50) / 100;
  if (unit.health <= 0) unit.status = wire::Unit::FALLEN;
}

// Returns its worth to the unit's own side.
int play_turn(State& state, const Temper& temper, UnitId id) {
  Unit& unit = state.unit(id);
  if (!able_to_act(unit) || unit.surprised) return 0;
  state.course.turn = Turn{{id}};
  const Mind mind{state, temper};
  const Ply ply = best_ply(mind);
  unit.tile = ply.stand;
  if (ply.target) wound(state.unit(*ply.target), ply.damage);
  unit.facing = best_facing(mind);
  return ply.worth;
}

}  // namespace

Lookahead::Lookahead(const Mind& mind) : mind_(mind), ribbon_(upcoming(mind.state, deepest)) {
  ribbon_.erase(std::ranges::find(ribbon_, mind.self().id), ribbon_.end());
}

int Lookahead::outcome_of(Tile tile, const Command& action) const {
  State state = mind_.state;
  Unit& self = state.active();
  if (action.has_attack()) {
    Unit& target = state.unit({action.attack().target()});
    wound(target, expected_damage(plan_attack(state, self, tile, target).value()));
  }
  self.tile = tile;
  self.defending = action.has_defend();
  self.facing = best_facing({state, mind_.temper});

  int outcome = 0;
  for (int trust = 100; const UnitId id : ribbon_) {
    const int worth = percent_of(play_turn(state, mind_.temper, id), trust);
    outcome +=
        percent_of(worth, state.unit(id).side() == self.side() ? hope_percent : -fear_percent);
    trust = percent_of(trust, trust_percent);
  }
  return outcome;
}

}  // namespace othismos::skirmish
