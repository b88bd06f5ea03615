#include "server/ai/skirmish/perils.h"

#include "server/ai/skirmish/effects.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/reactions.h"

namespace othismos::skirmish {
namespace {

int cost_of_hazard(const Mind& mind, Tile tile) {
  const Terrain* terrain = hazard_at(mind.state, mind.self(), tile);
  return terrain ? worth_of_harm(mind, terrain->hazard.value(), mind.self()) : 0;
}

int cost_of_omen(const Mind& mind, const Unit& bearer) {
  return -worth_of_power(mind, bearer, working_of(bearer, *bearer.omen.value().talent),
                         mind.self());
}

bool is_gaze(const Omen& omen) {
  return omen.talent->power.value().affects == Power::Affects::onlookers;
}

}  // namespace

int cost_of_staying(const Mind& mind, Tile tile) {
  int cost = cost_of_hazard(mind, tile);
  for (const Unit& bearer : mind.state.units) {
    if (!bearer.standing() || !threatens(bearer, mind.self(), tile)) continue;
    // A gaze only makes it turn away.
    cost += cost_of_omen(mind, bearer) / (is_gaze(bearer.omen.value()) ? 10 : 1);
  }
  return cost;
}

int cost_of_going(const Mind& mind, const Route& route) {
  const State& state = mind.state;
  int cost = 0;
  for (const FreeAttack& attack : free_attacks_on(state, mind.self(), route)) {
    const auto plan =
        plan_free_attack(state, state.unit(attack.enemy), mind.self(), attack.leaving);
    cost += worth_of_attack(mind, plan, mind.self());
  }
  for (const Tile tile : route.path) cost += cost_of_hazard(mind, tile);
  return cost;
}

int cost_of_arriving(const Mind& mind) {
  int cost = 0;
  for (const Reaction& reaction : reactions_to_coming(mind.state, mind.self())) {
    const Unit& foe = mind.state.unit(reaction.unit);
    cost -= worth_of_power(mind, foe, working_of(foe, *reaction.talent), mind.self());
  }
  // If it doesn't draw the reaction, a friend is likely to.
  return 2 * cost / 3;
}

int cost_of_facing(const Mind& mind, Facing facing) {
  const Unit& self = mind.self();
  int cost = 0;
  for (const Unit& bearer : mind.state.units) {
    if (bearer.standing() && threatens(bearer, self, self.tile) && is_gaze(bearer.omen.value()) &&
        looks_at(self, facing, bearer))
      cost += cost_of_omen(mind, bearer);
  }
  return cost;
}

}  // namespace othismos::skirmish
