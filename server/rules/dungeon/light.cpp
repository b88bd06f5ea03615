#include "server/rules/dungeon/light.h"

namespace othismos::campaign {
namespace {

constexpr int firelight = 5;
constexpr int draught_reach = 2;

bool within_circle(Tile middle, Tile tile, int radius) {
  const Tile apart = tile - middle;
  return apart.x * apart.x + apart.y * apart.y <= radius * radius + radius;
}

}  // namespace

Map map_of(const Delve& delve) {
  Map map;
  map.terrain = delve.terrain;
  return map;
}

Grid<char> lit_in(const Delving& rules, const Delve& delve) {
  const Map map = map_of(delve);
  const auto has_light = [&](Tile tile) {
    return within_circle(delve.tile, tile, delve.torch > 0 ? rules.light : rules.dim_light) ||
           std::ranges::any_of(delve.features, [&](const Feature& fire) {
             return fire.kind == Thing::FIRE && within_circle(fire.tile, tile, firelight) &&
                    in_sight(map, fire.tile, tile);
           });
  };
  Grid<char> lit(map.terrain.width(), map.terrain.height());
  for (int cell = 0; cell < lit.size(); ++cell) {
    const Tile tile = lit.tile(cell);
    if (map.terrain[tile]->blocks_sight || !in_sight(map, delve.tile, tile) || !has_light(tile))
      continue;
    // No floor is at the edge of the map.
    const othismos::Body around{tile - Tile{1, 1}, 3};
    for (int index = 0; index < around.size(); ++index) {
      const Tile next = around.tile(index);
      if (next == tile || map.terrain[next]->blocks_sight) lit[next] = 1;
    }
  }
  return lit;
}

Grid<char> look_about(const Delving& rules, Delve& delve) {
  Grid<char> lit = lit_in(rules, delve);
  for (int cell = 0; cell < lit.size(); ++cell) {
    if (lit[lit.tile(cell)] != 0) delve.seen[lit.tile(cell)] = 1;
  }
  return lit;
}

Grid<int> steps_known(const Delving& rules, const Delve& delve) {
  Map map = map_of(delve);
  const Feature* lock = delve.feature(Thing::LOCKED_DOOR);
  if (lock && delve.has_done(Thing::KEY)) map.terrain[lock->tile] = rules.door;
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    const Terrain*& terrain = map.terrain[map.tile(cell)];
    if (terrain == rules.door) terrain = delve.dungeon->paving;
    if (delve.seen[map.tile(cell)] == 0) terrain = delve.dungeon->rock;
  }
  return strolls_from(map, delve.tile, {});
}

bool is_known(const Delve& delve, const Grid<char>& lit, const Feature& feature) {
  if (feature.breed) return !feature.done && lit[feature.tile] != 0;
  if (feature.kind == Thing::SECRET_DOOR) return false;
  return feature.kind == Thing::PIT ? feature.done : delve.seen[feature.tile] != 0;
}

const Feature* secret_door_near(const Delve& delve) {
  const Feature* door = delve.feature(Thing::SECRET_DOOR);
  return door && !door->done && delve.seen[door->tile] != 0 &&
                 steps_between(door->tile, delve.tile) <= draught_reach
             ? door
             : nullptr;
}

}  // namespace othismos::campaign
