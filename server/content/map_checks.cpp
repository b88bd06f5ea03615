#include "server/content/map_checks.h"

namespace othismos {
namespace {

constexpr int smallest_zone = 8;
constexpr int steps_to_exit = 3;

const Where& start_at(const MapSource& source, Tile tile) {
  const auto is_there = [&](const Marked& marked) {
    return marked.marker == Marker::start && has(marked.tiles, tile);
  };
  return std::ranges::find_if(source.objects, is_there)->where;
}

// `owners` has the number of the side that starts on each tile, or 0.
void check_zone(const Tiles& tiles, int owner, Grid<int>& owners, const MapSource& source) {
  if (count(tiles) < smallest_zone) {
    start_at(source, tiles.front())
        .fail("this zone has {} tiles to stand on, and needs {}", tiles.size(), smallest_zone);
  }
  for (const Tile tile : tiles) {
    if (std::exchange(owners[tile], owner) != 3 - owner) continue;
    start_at(source, tile).fail("both sides start at {}", source.place(tile));
  }
}

void check_exit(const Marked& marked, const Grid<int>& owners) {
  constexpr int near = steps_to_exit - 1;
  for (const Tile exit : marked.tiles) {
    for (int cell = 0; cell < (2 * near + 1) * (2 * near + 1); ++cell) {
      const Tile tile = exit + Tile{cell % (2 * near + 1) - near, cell / (2 * near + 1) - near};
      if (steps_between(tile, exit) > near || !owners.contains(tile) || !owners[tile]) continue;
      marked.where.fail("an exit must be {} steps from every start zone", steps_to_exit);
    }
  }
}

void check_zones(const Map& map, const MapSource& source, Faults& faults) {
  Grid<int> owners(map.terrain.width(), map.terrain.height());
  for (const Side side : both_sides) {
    const int owner = number(side) + 1;
    if (!map.zones[side].contains(1))
      faults.add({source.whole, fmt::format("side {} has no start at distance 1", owner)});
    for (const auto& zone : map.zones[side])
      faults.attempt([&] { check_zone(zone.second, owner, owners, source); });
  }
  for (const Marked& marked : source.objects) {
    if (marked.marker == Marker::exit) faults.attempt([&] { check_exit(marked, owners); });
  }
}

void check_ways(const Map& map, const MapSource& source, Faults& faults) {
  const Tile home = map.zone(Side::first, 1).front();
  const Grid<int> costs = costs_to(map, {home}, Gait::walk);
  for (const Marked& marked : source.objects) {
    if (has(std::array{Marker::trap, Marker::cache, Marker::spot}, marked.marker)) continue;
    const auto cut_off =
        std::ranges::find(marked.tiles, unreachable, [&](Tile tile) { return costs[tile]; });
    if (cut_off == marked.tiles.end()) continue;
    faults.add({marked.where,
                fmt::format("the {} at {} is unreachable on foot from side 1's start zone at {}",
                            marked.marker == Marker::start ? "start zone" : "object",
                            source.place(*cut_off), source.place(home))});
  }
}

void check_objective(const Map& map, const Where& where, Faults& faults) {
  if (map.objective == wire::HOLD && map.shrines.empty())
    faults.add({where, "hold needs a shrine"});
  if (map.objective == wire::ESCAPE && (map.exits.empty() || map.versus))
    faults.add({where, "escape needs an exit, and versus set to false"});
  if (!map.versus && map.monsters.empty() && !map.gate && !map.field)
    faults.add({where, "a co-op map needs monsters"});
}

}  // namespace

void check_map(const Map& map, const MapSource& source, Faults& faults) {
  check_zones(map, source, faults);
  if (map.zones[Side::first].contains(1)) check_ways(map, source, faults);
  check_objective(map, source.whole, faults);
}

}  // namespace othismos
