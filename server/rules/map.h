// A battlefield, and what its ground alone decides: sight and walking distance.
#pragma once

#include <limits>
#include <map>

#include "server/rules/definitions.h"
#include "server/rules/tile.h"
#include "server/rules/values.h"

namespace othismos {

// A trap, or else a cache.
struct Secret {
  Tile tile;
  const Trap* trap = nullptr;
  const Ware* ware = nullptr;
  Money coins;
};

struct Map : Named {
  Grid<const Terrain*> terrain;
  BySide<std::map<int, Tiles>> zones;  // By distance.
  Tiles exits;
  Tiles shrines;
  std::vector<Secret> secrets;
  std::optional<Tile> gate;  // These two are a town's.
  ById<Tile> spots;
  std::string region;
  Throw distance;
  wire::Objective objective = wire::ROUT;
  int goal = 0;
  bool versus = true;
  bool field = false;  // It is for a campaign's stands.
  std::vector<const Creature*> monsters;
  int level = 1;

  // Without its shrines, traps and caches.
  Map bare() const;
  // In all that a campaign changes when it draws a map for one battle.
  bool operator==(const Map& that) const;

  int cell(Tile tile) const { return terrain.cell(tile); }
  Tile tile(int cell) const { return terrain.tile(cell); }
  const Tiles& zone(Side side, int at_distance) const;

  // Nothing for a tile that is off the map, or that this gait can't enter.
  std::optional<int> cost(Tile tile, Gait gait) const {
    return terrain.contains(tile) ? terrain[tile]->cost(gait) : std::nullopt;
  }
  // That of the hardest tile under it.
  std::optional<int> cost_for(Body body, Gait gait) const;
};

// Sight is mutual. A line through a corner is stopped only if both tiles at that corner block.
bool in_sight(const Map& map, Tile from, Tile to);

constexpr int unreachable = std::numeric_limits<int>::max();

// The movement points from each tile to the nearest goal, on an empty map. A body of more than one
// tile is where its corner is, and need only come next to a goal.
Grid<int> costs_to(const Map& map, const Tiles& goals, Gait gait, int span = 1);

// The steps on foot from a tile to each other, going round those that are `taken`.
Grid<int> strolls_from(const Map& map, Tile start, const Tiles& taken);

// From the tile at which those steps start, to one that they reach.
Tiles path_along(const Grid<int>& steps, Tile to);

void add_cells(const Map& map, const Tiles& tiles, google::protobuf::RepeatedField<int>& cells);

}  // namespace othismos
