#include "server/rules/dungeon/arena.h"

#include "server/rules/campaign/definitions.h"
#include "server/rules/dungeon/light.h"
#include "server/rules/skirmish/set_ground.h"

namespace othismos::campaign {
namespace {

constexpr int arena_tiles = 64;
constexpr int company_tiles = 8;
constexpr int band_tiles = 14;
constexpr int bowshot = 5;

struct Distances {
  Grid<int> company;
  Grid<int> foe;
};

Distances distances_in(const Delving& rules, const Delve& delve, const Feature& foe) {
  Map map = map_of(delve);
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    const Tile tile = map.tile(cell);
    if (map.terrain[tile] == rules.door) map.terrain[tile] = rules.door->becomes;
    // The hall's master is fought in it, and nothing else is.
    if (has(delve.hall, tile) != has(delve.hall, foe.tile) && tile != delve.tile &&
        (foe.kind == Thing::MASTER ||
         (delve.feature(Thing::MASTER) && !delve.has_done(Thing::MASTER))))
      map.terrain[tile] = delve.dungeon->rock;
  }
  return {strolls_from(map, delve.tile, {}), strolls_from(map, foe.tile, {})};
}

Tiles floor_round(const Distances& steps, const Feature& foe) {
  Tiles tiles;
  for (int cell = 0; cell < steps.company.size(); ++cell) {
    if (steps.company[steps.company.tile(cell)] != unreachable)
      tiles.push_back(steps.company.tile(cell));
  }
  if (foe.kind == Thing::MASTER) return tiles;
  std::ranges::stable_sort(
      tiles, {}, [&](Tile tile) { return std::min(steps.company[tile], steps.foe[tile]); });
  tiles.resize(std::min(arena_tiles, count(tiles)));
  return tiles;
}

// Those nearest to one, and on its side of the other.
Tiles zone_in(Tiles tiles, const Grid<int>& own, const Grid<int>& theirs, int size) {
  std::ranges::stable_sort(tiles, {}, [&](Tile tile) {
    return 2 * std::int64_t{own[tile]} - std::min(theirs[tile], arena_tiles);
  });
  tiles.resize(std::min(size, count(tiles)));
  return tiles;
}

void set_zones(Map& map, Tiles floor, const Distances& steps, Tile corner) {
  const Tiles ours = zone_in(floor, steps.company, steps.foe, company_tiles);
  std::erase_if(floor, [&](Tile tile) { return has(ours, tile); });
  map.zones = {};
  map.zones[Side::first][1] = ours;
  map.zones[Side::second][1] = zone_in(floor, steps.foe, steps.company, band_tiles);
  std::erase_if(floor, [&](Tile tile) { return steps.company[tile] < bowshot; });
  if (count(floor) >= band_tiles)
    map.zones[Side::second][2] = zone_in(floor, steps.foe, steps.company, band_tiles);
  for (auto& zones : map.zones.values) {
    for (auto& [distance, tiles] : zones) {
      for (Tile& tile : tiles) tile = tile - corner;
    }
  }
}

}  // namespace

void sound_alarm(const Delving& rules, Delve& delve, int foe) {
  const Feature& enemy = delve.features[foe];
  for (const Tile tile : floor_round(distances_in(rules, delve, enemy), enemy)) {
    if (delve.terrain[tile] == rules.door) delve.terrain[tile] = rules.door->becomes;
    const othismos::Body around{tile - Tile{1, 1}, 3};
    for (int index = 0; index < around.size(); ++index) {
      const Tile next = around.tile(index);
      if (next == tile || delve.terrain[next]->blocks_sight) delve.seen[next] = 1;
    }
  }
}

Map arena_of(const Delving& rules, const Delve& delve, int foe, const skirmish::Script* script) {
  const Feature& enemy = delve.features[foe];
  const Distances steps = distances_in(rules, delve, enemy);
  const Tiles floor = floor_round(steps, enemy);
  const auto [west, east] = std::ranges::minmax(floor, {}, &Tile::x);
  const auto [north, south] = std::ranges::minmax(floor, {}, &Tile::y);
  const Tile corner{west.x - 1, north.y - 1};
  Map map = delve.dungeon->map->bare();
  map.name = delve.dungeon->name;
  map.text = enemy.breed->text;
  map.exits.clear();
  map.terrain = {east.x - corner.x + 2, south.y - corner.y + 2};
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    const Tile tile = map.tile(cell) + corner;
    const Terrain* terrain = delve.seen[tile] != 0 ? delve.terrain[tile] : delve.dungeon->rock;
    const bool door = terrain == rules.door || terrain == rules.door->becomes;
    const bool shut_out = !has(floor, tile) && (door || terrain->cost(Gait::walk));
    map.terrain[map.tile(cell)] = !shut_out ? terrain
                                  : door    ? rules.barred_door
                                            : delve.dungeon->rock;
  }
  set_zones(map, floor, steps, corner);
  skirmish::set_to_script(map, script);
  return map;
}

}  // namespace othismos::campaign
