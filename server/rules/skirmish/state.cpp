#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

Shared<Identity> with_figures(const Content& content, Identity identity) {
  identity.figures =
      identity.hero ? figures_of(content, *identity.hero) : figures_of(content, *identity.creature);
  return Shared(std::move(identity));
}

const Unit* State::standing(int number) const {
  const bool stands = number >= 0 && number < count(units) && units[number].standing();
  return stands ? &units[number] : nullptr;
}

const Unit* State::unit_at(Tile tile) const {
  for (const Unit& one : units) {
    if (one.body().covers(tile) && one.placed && one.standing()) return &one;
  }
  return nullptr;
}

bool State::has_room(const Unit& unit, Body body) const {
  const auto in_the_way = [&](const Unit& one) {
    return one.id != unit.id && one.placed && one.standing() &&
           steps_between(one.body(), body) == 0;
  };
  return map().cost_for(body, unit.figures().gait) && std::ranges::none_of(units, in_the_way);
}

wire::Objective State::objective() const {
  const bool contested = !setup.monsters && versus_goal_on(content(), setup.ground()) > 0;
  return contested ? wire::HOLD : setup.ground().objective;
}

int versus_goal_on(const Content& content, const Map& map) {
  return map.objective == wire::ROUT && !map.shrines.empty() ? content.rules.versus_goal : 0;
}

void Scars::add(const Map& original, const Scar& scar) {
  if (map_.use_count() != 1) map_ = std::make_shared<Map>(on(original));
  map_->terrain[scar.tile] = scar.terrain;
  std::erase_if(scars_, [&](const Scar& old) { return old.tile == scar.tile; });
  scars_.push_back(scar);
}

Unit& add_unit(State& state, Identity identity) {
  Unit unit{.id = {count(state.units)}, .who = with_figures(state.content(), std::move(identity))};
  unit.health = unit.figures().max_health;
  unit.slots = unit.figures().slots;
  if (const Creature* creature = unit.who->creature; creature && creature->heads)
    unit.heads = creature->heads->start;
  for (const auto& [creature, condition] : state.setup.moods) {
    if (unit.who->creature == creature && unit.side() == Side::second && !unit.who->summoned)
      unit.afflictions.push_back({condition, lasting});
  }
  state.course.buckets.push_back(0);
  return state.units.emplace_back(std::move(unit));
}

}  // namespace othismos::skirmish
