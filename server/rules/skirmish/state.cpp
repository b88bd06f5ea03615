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
    if (one.tile == tile && one.placed && one.standing()) return &one;
  }
  return nullptr;
}

Unit& add_unit(State& state, Identity identity) {
  Unit unit{.id = {count(state.units)}, .who = with_figures(state.content(), std::move(identity))};
  unit.health = unit.figures().max_health;
  unit.slots = unit.figures().slots;
  state.course.buckets.push_back(0);
  return state.units.emplace_back(std::move(unit));
}

}  // namespace othismos::skirmish
