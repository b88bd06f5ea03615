// Where the enemy could strike next, by the same routes and plans as its real turns.
#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

void survey(const State& state, const Unit& foe, Unit mark, wire::Danger::Threat& threat) {
  std::vector<Stance> stands{{state, foe, foe.tile}};
  for (const Route& route : routes_for(state, foe)) stands.emplace_back(state, foe, route.end());
  const Map& map = state.map();
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    mark.tile = map.tile(cell);
    if ((!map.cost(mark.tile, Gait::walk) && !state.unit_at(mark.tile)) || mark.tile == foe.tile)
      continue;
    bool melee = false;
    bool missile = false;
    for (const Stance from : stands) {
      const auto plan =
          melee || from.tile == mark.tile ? std::nullopt : plan_attack(state, foe, from, mark);
      if (plan) (plan->missile ? missile : melee) = true;
    }
    if (melee || missile) (melee ? threat.mutable_melee() : threat.mutable_missile())->Add(cell);
  }
}

}  // namespace

wire::Danger danger_to(const State& state, Seat seat) {
  wire::Danger danger;
  const auto own =
      std::ranges::find_if(state.units, [&](const Unit& unit) { return unit.who->seat == seat; });
  if (own == state.units.end() || state.course.phase != wire::Battle::FIGHTING) return danger;
  for (const Unit& foe : state.units) {
    // One that can't fight now may well be able to by its turn.
    if (foe.side() == own->side() || !foe.standing()) continue;
    wire::Danger::Threat& threat = *danger.add_threats();
    threat.set_unit(foe.id.value);
    survey(state, foe, *own, threat);
  }
  return danger;
}

}  // namespace othismos::skirmish
