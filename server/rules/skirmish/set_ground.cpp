#include "server/rules/skirmish/set_ground.h"

#include "server/rules/skirmish/deployment.h"

namespace othismos::skirmish {
namespace {

bool in_any(const std::map<int, Tiles>& zones, Tile tile) {
  return std::ranges::any_of(zones, [&](const auto& zone) { return has(zone.second, tile); });
}

// The few tiles of a side's ground that are farthest from the other's.
Tiles far_end_of(const Map& map, Side side) {
  const Tile theirs = middle_of(map.zone(other(side), 1));
  Tiles tiles = map.zones[side].rbegin()->second;
  std::ranges::stable_sort(tiles, std::greater{},
                           [&](Tile tile) { return std::abs(tile.x - theirs.x); });
  tiles.resize(std::min(4, count(tiles)));
  return tiles;
}

}  // namespace

Tiles road_across(const Map& map) {
  const Grid<int> costs = costs_to(map, map.zones[Side::first].rbegin()->second, Gait::walk);
  const auto cost = [&](Tile tile) { return costs.contains(tile) ? costs[tile] : unreachable; };
  Tiles road{std::ranges::min(map.zones[Side::second].rbegin()->second, {}, cost)};
  while (cost(road.back()) > 0) {
    const Tile at = road.back();
    road.push_back(
        at + step(std::ranges::min(facings, {}, [&](Facing way) { return cost(at + step(way)); })));
  }
  std::erase_if(road, [&](Tile tile) { return in_any(map.zones[Side::second], tile); });
  return road;
}

void string_out_enemy(Map& map) {
  Tiles column = map.zones[Side::second].rbegin()->second;
  const Tiles entrance = column;
  Tiles road = road_across(map);
  const Tile company = middle_of(map.zone(Side::first, 1));
  std::erase_if(road, [&](Tile tile) {
    return in_any(map.zones[Side::first], tile) || steps_between(tile, company) < 4;
  });
  column.resize(std::clamp(entrance_size - count(road), 0, count(column)));
  column.insert(column.end(), road.begin(), road.end());
  constexpr int never_rolled = 1'000'000;
  map.zones[Side::second] = {{1, column}, {never_rolled, entrance}};
}

void set_to_script(Map& map, const Script* script) {
  map.objective = script ? script->objective : wire::ROUT;
  map.goal = script ? script->turns : 0;
  if (!script) return;
  map.name = script->name + ": " + map.name;
  map.text = script->text;
  if (script->objective != wire::ESCAPE) return;
  // A company breaks out through its enemy. A thief goes there for the prize, and back.
  map.exits = far_end_of(map, script->burden ? Side::first : Side::second);
  if (script->burden) map.shrines = {far_end_of(map, Side::second).back()};
}

}  // namespace othismos::skirmish
