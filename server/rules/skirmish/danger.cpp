// Where the enemy could strike next, by the same routes and plans as its real turns.
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/powers.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

// From what is public: its slots and its bag are not, so it may have any spell left, and any item.
std::vector<const Power*> powers_to_fear(const State& state, const Unit& foe) {
  std::vector<const Power*> powers;
  for (const Spell* spell : foe.figures().spells) powers.push_back(&working_of(foe, *spell).power);
  for (const Talent* talent : foe.figures().talents) {
    if (talent->is_deed() && !talent->warns && recharged(foe, *talent))
      powers.push_back(&talent->power.value());
  }
  for (const auto& [id, ware] : state.content().wares) {
    if (foe.hero() && ware.as<Power>() && !check_class(state.content(), *foe.hero(), ware))
      powers.push_back(ware.as<Power>());
  }
  std::erase_if(powers, [](const Power* power) { return !power->hostile() || power->strike; });
  return powers;
}

// It errs on the side of caution: a burst is taken to go round any corner.
bool may_reach(const Map& map, const Power& power, Body from, Tile tile) {
  const Tile offset = tile - from.nearest_to(tile);
  const int along = std::max(std::abs(offset.x), std::abs(offset.y));
  const int aside = std::min(std::abs(offset.x), std::abs(offset.y));
  if (power.area == Power::Area::burst) return along + aside <= range_of(power) + power.size;
  const int spread = power.area == Power::Area::cone ? along / 2 : 0;
  const bool within =
      power.directed() ? along <= power.size && aside <= spread : along + aside <= range_of(power);
  return within && in_sight(map, from.nearest_to(tile), tile);
}

void survey(const State& state, const Unit& foe, Unit mark, wire::Danger::Threat& threat) {
  std::vector<Stance> stands{{state, foe, foe.tile}};
  for (const Route& route : routes_for(state, foe)) stands.emplace_back(state, foe, route.end());
  const std::vector<const Power*> powers = powers_to_fear(state, foe);
  const Map& map = state.map();
  mark.span = 1;
  mark.afflictions.clear();
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    mark.tile = map.tile(cell);
    if ((!map.cost(mark.tile, Gait::walk) && !state.unit_at(mark.tile)) ||
        foe.body().covers(mark.tile))
      continue;
    const auto from_any_stand = [&](const auto& reaches) {
      return std::ranges::any_of(stands, [&](Stance from) {
        return !foe.body_at(from.tile).covers(mark.tile) && reaches(from);
      });
    };
    const auto strikes = [&](Stance from) {
      from.may_shoot = false;
      return plan_attack(state, foe, from, mark).has_value();
    };
    const auto shoots = [&](Stance from) {
      return plan_attack(state, foe, from, mark).has_value();
    };
    const auto works = [&](Stance from) {
      return std::ranges::any_of(powers, [&](const Power* power) {
        return may_reach(map, *power, foe.body_at(from.tile), mark.tile);
      });
    };
    if (from_any_stand(strikes)) {
      threat.add_melee(cell);
    } else if (from_any_stand(shoots)) {
      threat.add_missile(cell);
    } else if (from_any_stand(works)) {
      threat.add_power(cell);
    }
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
