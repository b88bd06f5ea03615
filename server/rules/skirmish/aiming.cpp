#include "server/rules/skirmish/aiming.h"

namespace othismos::skirmish {
namespace {

// The tiles of the map within that many steps.
Tiles tiles_around(const Map& map, Tile centre, int radius) {
  Tiles tiles;
  tiles.reserve(2 * radius * (radius + 1) + 1);
  for (int down = -radius; down <= radius; ++down) {
    const int half_width = radius - std::abs(down);
    for (int across = -half_width; across <= half_width; ++across) {
      const Tile tile = centre + Tile{across, down};
      if (map.terrain.contains(tile)) tiles.push_back(tile);
    }
  }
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

Tiles area_of(const Map& map, const Power& power, Tile from, Tile aim) {
  if (power.area == Power::Area::single) return {aim};
  const Tile source = power.directed() ? from : aim;
  Tiles area =
      power.directed() ? tiles_ahead(power, from, aim - from) : tiles_around(map, aim, power.size);
  std::erase_if(area, [&](Tile tile) {
    return !map.terrain.contains(tile) || map.terrain[tile]->blocks_sight ||
           !in_sight(map, source, tile);
  });
  return area;
}

// Why the tile is no kind of place for this power, or null.
const char* misfit(const State& state, const Unit& user, const Power& power, Tile tile) {
  if (power.directed()) return tile == user.tile ? "Aim at a tile next to the caster." : nullptr;
  const Unit* occupant = state.unit_at(tile);
  const bool ally = occupant && occupant->side() == user.side();
  switch (power.aim) {
    case Power::Aim::ally: return ally ? nullptr : "Aim it at an ally.";
    case Power::Aim::enemy: return occupant && !ally ? nullptr : "Aim it at an enemy.";
    case Power::Aim::empty: {
      const Gait gait = power.summons ? power.summons->gait : user.figures().gait;
      if (power.summons && count(state.units) == most_units) return "The field is too crowded.";
      return !occupant && state.map().cost(tile, gait) ? nullptr : "Aim it at a free tile.";
    }
    case Power::Aim::self:
    case Power::Aim::tile: break;
  }
  return state.map().terrain[tile]->blocks_sight ? "Aim it at open ground." : nullptr;
}

bool does_something(const Power& power, const Aim& aim) {
  return !aim.targets.empty() || power.teleports || power.summons || power.reveals > 0;
}

bool spares(const Power& power, const Unit& user, const Unit& unit) {
  return power.affects ==
         (unit.side() == user.side() ? Power::Affects::enemies : Power::Affects::allies);
}

// In the order of their cells. Most powers need someone to touch, which rules most tiles out.
Tiles tiles_to_try(const State& state, const Unit& user, const Power& power) {
  const int range = range_of(power);
  if (power.directed() || does_something(power, {}))
    return tiles_around(state.map(), user.tile, range);
  const int radius = power.area == Power::Area::single ? 0 : power.size;
  Tiles tiles;
  tiles.reserve(most_units);
  for (const Unit& unit : state.units) {
    if (steps_between(unit.tile, user.tile) > range + radius || !unit.standing() ||
        spares(power, user, unit))
      continue;
    if (radius == 0) {
      tiles.push_back(unit.tile);
      continue;
    }
    for (const Tile tile : tiles_around(state.map(), unit.tile, radius)) {
      if (steps_between(tile, user.tile) <= range && !has(tiles, tile)) tiles.push_back(tile);
    }
  }
  std::ranges::sort(tiles, {}, [&](Tile tile) { return state.map().cell(tile); });
  return tiles;
}

}  // namespace

int range_of(const Power& power) {
  if (power.directed()) return 1;
  return power.aim == Power::Aim::self ? 0 : power.range;
}

Aim aim_at(const State& state, const Unit& user, const Power& power, Tile tile) {
  Aim aim{tile, area_of(state.map(), power, user.tile, tile)};
  for (const Unit& unit : state.units) {
    if (unit.standing() && !spares(power, user, unit) && has(aim.area, unit.tile))
      aim.targets.push_back(unit.id);
  }
  std::ranges::sort(aim.targets, {}, [&](UnitId id) {
    return std::pair(-steps_between(state.unit(id).tile, user.tile), id);
  });
  return aim;
}

Verdict check_aim(const State& state, const Unit& user, const Power& power, Tile tile) {
  if (!state.map().terrain.contains(tile) || steps_between(user.tile, tile) > range_of(power)) {
    return refuse(Refusal::OUT_OF_REACH, "That is out of range.");
  }
  if (!in_sight(state.map(), user.tile, tile)) {
    return refuse(Refusal::OUT_OF_REACH, "That is out of sight.");
  }
  if (const char* reason = misfit(state, user, power, tile)) {
    return refuse(Refusal::BAD_TARGET, "{}", reason);
  }
  if (!does_something(power, aim_at(state, user, power, tile))) {
    return refuse(Refusal::BAD_TARGET, "It would touch nobody there.");
  }
  return {};
}

std::vector<Aim> aims_for(const State& state, const Unit& user, const Power& power) {
  std::vector<Aim> aims;
  const Tiles tiles = tiles_to_try(state, user, power);
  aims.reserve(tiles.size());
  for (const Tile tile : tiles) {
    if (misfit(state, user, power, tile) || !in_sight(state.map(), user.tile, tile)) continue;
    Aim aim = aim_at(state, user, power, tile);
    if (does_something(power, aim)) aims.push_back(std::move(aim));
  }
  return aims;
}

}  // namespace othismos::skirmish
