#include "server/rules/skirmish/aiming.h"

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

// Those of the map within that many steps, row by row.
void for_tiles_around(const Map& map, Body centre, int radius, const auto& visit) {
  const Tile last = centre.corner + Tile{centre.span - 1, centre.span - 1};
  for (int y = centre.corner.y - radius; y <= last.y + radius; ++y) {
    const int aside = radius - std::max({0, centre.corner.y - y, y - last.y});
    for (int x = centre.corner.x - aside; x <= last.x + aside; ++x) {
      if (map.terrain.contains({x, y})) visit(Tile{x, y});
    }
  }
}

Tiles tiles_around(const Map& map, Body centre, int radius) {
  Tiles tiles;
  const int width = 2 * radius + centre.span;
  tiles.reserve(static_cast<std::size_t>(width) * width);
  for_tiles_around(map, centre, radius, [&](Tile tile) { tiles.push_back(tile); });
  return tiles;
}

// A cone widens by a tile on each side at every second step.
Tiles tiles_ahead(const Power& power, Tile from, Tile forward) {
  const Tile aside{forward.y, forward.x};
  Tiles tiles;
  for (int depth = 1; depth <= power.size; ++depth) {
    const int spread = power.area == Power::Area::cone ? depth / 2 : 0;
    for (int offset = -spread; offset <= spread; ++offset) {
      tiles.push_back(from + forward * depth + aside * offset);
    }
  }
  return tiles;
}

Tiles area_of(const Map& map, const Power& power, Body user, Tile aim) {
  if (power.area == Power::Area::single) return {aim};
  const Tile from = user.nearest_to(aim);
  // What topples falls on the far side of itself.
  const bool from_user = power.directed() && power.aim != Power::Aim::fixture;
  const Body source =
      power.aim == Power::Aim::self && !power.directed() ? user : Body{from_user ? from : aim};
  Tiles area = power.directed() ? tiles_ahead(power, from, aim - from)
                                : tiles_around(map, source, power.size);
  std::erase_if(area, [&](Tile tile) {
    return !map.terrain.contains(tile) || map.terrain[tile]->blocks_sight ||
           !in_sight(map, source.nearest_to(tile), tile);
  });
  return area;
}

const char* misfit_as_empty(const State& state, const Unit& user, const Power& power, Tile tile) {
  const auto* summon = power.effect<does::Summon>();
  if (summon && count(state.units) == most_units) return "The field is too crowded.";
  if (power.effect<does::Lay>() && has_own_snare(state, user.side(), tile))
    return "A trap is set there already.";
  const Gait gait = summon ? summon->creature->gait : user.figures().gait;
  const bool fits = !power.effect<does::Teleport>() || state.has_room(user, user.body_at(tile));
  return fits && !state.unit_at(tile) && state.map().cost(tile, gait) ? nullptr
                                                                      : "Aim it at a free tile.";
}

const char* misfit_as_fixture(const State& state, const Power& power, Tile tile) {
  const Talent* deed = state.map().terrain[tile]->deed;
  if (!deed || &deed->power.value() != &power) return "That can't be done there.";
  return state.unit_at(tile) ? "Somebody is in the way." : nullptr;
}

// Why the tile is no kind of place for this power, or null.
const char* misfit(const State& state, const Unit& user, const Power& power, Tile tile) {
  if (power.aim == Power::Aim::fixture) return misfit_as_fixture(state, power, tile);
  if (power.directed())
    return user.body().covers(tile) ? "Aim at a tile next to the caster." : nullptr;
  const Unit* occupant = state.unit_at(tile);
  const bool ally = occupant && occupant->side() == user.side();
  switch (power.aim) {
    case Power::Aim::ally: return ally ? nullptr : "Aim it at an ally.";
    case Power::Aim::enemy:
      if (!occupant || ally) return "Aim it at an enemy.";
      return eludes(*occupant, steps_between(user.body(), tile)) ? "That one is hidden." : nullptr;
    case Power::Aim::empty: return misfit_as_empty(state, user, power, tile);
    default: return state.map().terrain[tile]->blocks_sight ? "Aim it at open ground." : nullptr;
  }
}

// Whether it is of any use with nobody to touch.
bool works_on_ground(const Power& power) {
  const auto on_user = [](const Power::Sequel& one) {
    return std::holds_alternative<does::Gain>(one);
  };
  return power.aim == Power::Aim::fixture || !std::ranges::all_of(power.sequels, on_user);
}

bool does_something(const State& state, const Power& power, const Aim& aim) {
  return !aim.targets.empty() || works_on_ground(power) ||
         !kindled_by(state, power, aim.area).empty();
}

bool can_touch(const State& state, const Unit& user, const Power& power, const Unit& unit) {
  if (spares(power, user, unit)) return false;
  if (power.affects == Power::Affects::onlookers && !looks_at(unit, unit.facing, user))
    return false;
  const bool self = unit.id == user.id;
  if (power.strike && (self || !plan_strike(state, user, *power.strike, unit))) return false;
  if (power.effect<does::Swap>()) {
    return !self && unit.span == 1 && user.span == 1 &&
           state.map().cost(unit.tile, user.figures().gait) &&
           state.map().cost(user.tile, unit.figures().gait);
  }
  return !self || power.area != Power::Area::single || !power.effect<does::Drive>();
}

// In the order of their cells. Most powers need someone to touch, which rules most tiles out.
Tiles tiles_to_try(const State& state, const Unit& user, const Power& power, Aims which) {
  const int range = range_of(power);
  const bool kindles = which == Aims::all && power.element == wire::FIRE;
  if (power.directed() || works_on_ground(power) || kindles)
    return tiles_around(state.map(), user.body(), range);
  const int radius = power.area == Power::Area::single ? 0 : power.size;
  Tiles tiles;
  tiles.reserve(most_units);
  for (const Unit& unit : state.units) {
    if (steps_between(unit.body(), user.body()) > range + radius || !unit.standing() ||
        spares(power, user, unit))
      continue;
    for_tiles_around(state.map(), unit.body(), radius, [&](Tile tile) {
      if (steps_between(user.body(), tile) <= range) tiles.push_back(tile);
    });
  }
  std::ranges::sort(tiles, {}, [](Tile tile) { return std::pair(tile.y, tile.x); });
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  return tiles;
}

bool in_range(const State& state, const Unit& user, const Power& power, Tile tile) {
  return state.map().terrain.contains(tile) && steps_between(user.body(), tile) <= range_of(power);
}

bool sees(const State& state, const Unit& user, Tile tile) {
  return in_sight(state.map(), user.body().nearest_to(tile), tile);
}

}  // namespace

int range_of(const Power& power) {
  if (power.directed()) return 1;
  return power.aim == Power::Aim::self ? 0 : power.range;
}

bool spares(const Power& power, const Unit& user, const Unit& unit) {
  if (power.affects == Power::Affects::all) return false;
  return (unit.side() == user.side()) != (power.affects == Power::Affects::allies);
}

bool looks_at(const Unit& unit, Facing facing, const Unit& seen) {
  return angle_of(seen.body().nearest_to(unit.body()), unit.body().nearest_to(seen.body()),
                  facing) == wire::FRONT;
}

bool covers_any(const Tiles& area, Body body) {
  return std::ranges::any_of(area, [&](Tile tile) { return body.covers(tile); });
}

Tiles kindled_by(const State& state, const Power& power, const Tiles& area) {
  return power.element == wire::FIRE && power.hostile() ? kindling_in(state, area) : Tiles();
}

Aim aim_over(const State& state, const Unit& user, const Power& power, Tile tile, Tiles area) {
  Aim aim{tile, std::move(area)};
  for (const Unit& unit : state.units) {
    if (unit.standing() && covers_any(aim.area, unit.body()) && can_touch(state, user, power, unit))
      aim.targets.push_back(unit.id);
  }
  std::ranges::sort(aim.targets, {}, [&](UnitId id) {
    return std::pair(-steps_between(state.unit(id).body(), user.body()), id);
  });
  return aim;
}

Aim aim_at(const State& state, const Unit& user, const Power& power, Tile tile) {
  return aim_over(state, user, power, tile, area_of(state.map(), power, user.body(), tile));
}

Verdict check_aim(const State& state, const Unit& user, const Power& power, Tile tile) {
  if (!in_range(state, user, power, tile))
    return refuse(Refusal::OUT_OF_REACH, "That is out of range.");
  if (!sees(state, user, tile)) return refuse(Refusal::OUT_OF_REACH, "That is out of sight.");
  if (const char* reason = misfit(state, user, power, tile)) {
    return refuse(Refusal::BAD_TARGET, "{}", reason);
  }
  if (!does_something(state, power, aim_at(state, user, power, tile))) {
    return refuse(Refusal::BAD_TARGET, "It would touch nobody there.");
  }
  return {};
}

std::optional<Aim> open_aim(const State& state, const Unit& user, const Power& power, Tile tile) {
  if (!in_range(state, user, power, tile) || misfit(state, user, power, tile) ||
      !sees(state, user, tile))
    return std::nullopt;
  Aim aim = aim_at(state, user, power, tile);
  if (!does_something(state, power, aim)) return std::nullopt;
  return aim;
}

std::vector<Aim> aims_for(const State& state, const Unit& user, const Power& power, Aims which) {
  std::vector<Aim> aims;
  for (const Tile tile : tiles_to_try(state, user, power, which)) {
    if (auto aim = open_aim(state, user, power, tile)) aims.push_back(std::move(*aim));
  }
  return aims;
}

}  // namespace othismos::skirmish
