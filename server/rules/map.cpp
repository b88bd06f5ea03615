#include "server/rules/map.h"

#include <queue>

namespace othismos {

Map Map::bare() const {
  Map map = *this;
  map.shrines.clear();
  map.secrets.clear();
  return map;
}

bool Map::operator==(const Map& that) const {
  const auto drawn = [](const Map& map) {
    return std::tie(map.id, map.name, map.text, map.region, map.terrain, map.zones, map.exits,
                    map.shrines, map.objective, map.goal);
  };
  return drawn(*this) == drawn(that);
}

const Tiles& Map::zone(Side side, int at_distance) const {
  return std::prev(zones[side].upper_bound(at_distance))->second;
}

std::optional<int> Map::cost_for(Body body, Gait gait) const {
  std::optional<int> hardest = cost(body.corner, gait);
  for (int index = 1; hardest && index < body.size(); ++index) {
    const auto one = cost(body.tile(index), gait);
    if (!one) return std::nullopt;
    hardest = std::max(*hardest, *one);
  }
  return hardest;
}

bool in_sight(const Map& map, Tile from, Tile to) {
  if (steps_between(from, to) <= 1) return true;
  const auto blocks = [&](Tile tile) { return map.terrain[tile]->blocks_sight; };
  const Tile span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  const Tile across{to.x < from.x ? -1 : 1, 0};
  const Tile down{0, to.y < from.y ? -1 : 1};
  Tile crossed;
  for (Tile at = from; at != to;) {
    if (at != from && blocks(at)) return false;
    // Which grid line does the line between the two centres cross next?
    const int lean = (2 * crossed.x + 1) * span.y - (2 * crossed.y + 1) * span.x;
    if (lean == 0 && blocks(at + across) && blocks(at + down)) return false;
    if (lean <= 0) {
      at = at + across;
      ++crossed.x;
    }
    if (lean >= 0) {
      at = at + down;
      ++crossed.y;
    }
  }
  return true;
}

Grid<int> costs_to(const Map& map, const Tiles& goals, Gait gait, int span) {
  Grid<int> costs(map.terrain.width(), map.terrain.height(), unreachable);
  using Visit = std::pair<int, Tile>;
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> frontier;
  const auto start_at = [&](Tile tile) {
    costs[tile] = 0;
    frontier.emplace(0, tile);
  };
  for (const Tile goal : goals) {
    if (span == 1) start_at(goal);
    const Body around{goal - Tile{span, span}, span + 2};
    for (int index = 0; span > 1 && index < around.size(); ++index) {
      const Body body{around.tile(index), span};
      if (steps_between(body, goal) <= 1 && map.cost_for(body, gait)) start_at(body.corner);
    }
  }
  while (!frontier.empty()) {
    const auto [cost, tile] = frontier.top();
    frontier.pop();
    if (cost > costs[tile]) continue;
    // A goal may be a flier over water, which a walker can still come next to.
    const int onward = cost + map.cost_for({tile, span}, gait).value_or(1);
    for (const Facing facing : facings) {
      const Tile next = tile + step(facing);
      if (!map.cost_for({next, span}, gait) || onward >= costs[next]) continue;
      costs[next] = onward;
      frontier.emplace(onward, next);
    }
  }
  return costs;
}

Grid<int> strolls_from(const Map& map, Tile start, const Tiles& taken) {
  Grid<int> steps(map.terrain.width(), map.terrain.height(), unreachable);
  steps[start] = 0;
  for (std::queue<Tile> open({start}); !open.empty(); open.pop()) {
    for (const Facing facing : facings) {
      const Tile next = open.front() + step(facing);
      if (!map.cost(next, Gait::walk) || steps[next] != unreachable || has(taken, next)) continue;
      steps[next] = steps[open.front()] + 1;
      open.push(next);
    }
  }
  return steps;
}

Tiles path_along(const Grid<int>& steps, Tile to) {
  Tiles path{to};
  while (steps[to] > 0) {
    to = to + step(*std::ranges::find_if(facings, [&](Facing way) {
           return steps.contains(to + step(way)) && steps[to + step(way)] < steps[to];
         }));
    path.insert(path.begin(), to);
  }
  return path;
}

void add_cells(const Map& map, const Tiles& tiles, google::protobuf::RepeatedField<int>& cells) {
  cells.Reserve(cells.size() + count(tiles));
  for (const Tile tile : tiles) cells.Add(map.cell(tile));
}

}  // namespace othismos
