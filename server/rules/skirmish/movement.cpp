#include "server/rules/skirmish/movement.h"

#include <bit>

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

constexpr int no_arrival = -1;

struct Square {
  UnitSet guards = 0;
  int latest = no_arrival;
  int best = no_arrival;
  bool taken = false;
  bool hostile = false;
};

class RouteFinder {
 public:
  // With a goal, it looks no further than a route there needs.
  RouteFinder(const State& state, const Unit& unit, std::optional<Tile> goal = {})
      : map_(state.map()),
        goal_(goal),
        budget_(movement_of(unit)),
        gait_(unit.figures().gait),
        span_(unit.span),
        squares_(map_.terrain.width(), map_.terrain.height()) {
    for (const Unit& one : state.units) {
      if (one.standing() && one.id != unit.id) mark(one, one.side() != unit.side());
    }
    squares_[unit.tile].taken = true;
    search(unit.tile);
  }

  Reach reach() && { return std::move(reach_); }

  // The last step of the best route there, if the unit can stop there.
  std::optional<int> end_at(Tile tile) const {
    const Square& square = squares_[tile];
    return square.taken || square.best == no_arrival ? std::nullopt : std::optional(square.best);
  }

 private:
  void mark(const Unit& one, bool hostile) {
    // The corners from which the mover's body would overlap it.
    const Body blocked{one.tile - Tile{span_ - 1, span_ - 1}, one.span + span_ - 1};
    const Body around{blocked.corner - Tile{1, 1}, blocked.span + 2};
    const bool guards = hostile && able_to_fight(one);
    for (int index = 0; index < around.size(); ++index) {
      const Tile tile = around.tile(index);
      if (!squares_.contains(tile)) continue;
      Square& square = squares_[tile];
      const int steps = steps_between(blocked, tile);
      if (steps == 1 && guards) square.guards |= only(one.id);
      square.taken = square.taken || steps == 0;
      square.hostile = square.hostile || (steps == 0 && hostile);
    }
  }

  // Every step costs something, so all the ways of one cost are known before any is gone on from.
  void search(Tile start) {
    constexpr std::size_t usual_size = 96;
    const std::vector<Arrival>& steps = reach_.steps;
    reach_.steps.reserve(usual_size);
    reach_.ends.reserve(usual_size);
    rivals_.reserve(usual_size);
    record({start});
    for (int cost = 0, first = 0; cost <= budget_; ++cost) {
      while (first < count(steps) && steps[first].cost < cost) ++first;
      for (int next = first, known = count(steps); next < known; ++next) {
        if (steps[next].cost != cost) continue;
        if (steps[next].tile == goal_ && steps[next].provoked == 0) return;
        if (rivals_[next] == no_arrival && !squares_[steps[next].tile].taken)
          reach_.ends.push_back(next);
        if (cost < budget_) go_on_from(next);
      }
    }
    for (int& end : reach_.ends) end = squares_[steps[end].tile].best;
  }

  void go_on_from(int index) {
    constexpr std::array<Tile, 4> ways{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    const Arrival here = reach_.steps[index];
    const UnitSet provoked = here.provoked | squares_[here.tile].guards;
    for (const Tile way : ways) {
      const Tile tile = here.tile + way;
      if (!squares_.contains(tile) || squares_[tile].hostile || outdone(tile, provoked)) continue;
      const auto cost =
          span_ == 1 ? map_.terrain[tile]->cost(gait_) : map_.cost_for({tile, span_}, gait_);
      if (cost && here.cost + *cost + steps_between(tile, goal_.value_or(tile)) <= budget_)
        record({tile, here.cost + *cost, provoked, index});
    }
  }

  // A tile costs the same from any side, so its ways come cheapest first, and only their free
  // attacks need comparing.
  bool outdone(Tile tile, UnitSet provoked) const {
    for (int at = squares_[tile].latest; at != no_arrival; at = rivals_[at]) {
      if ((reach_.steps[at].provoked & ~provoked) == 0) return true;
    }
    return false;
  }

  void record(const Arrival& arrival) {
    Square& square = squares_[arrival.tile];
    const int index = count(reach_.steps);
    rivals_.push_back(std::exchange(square.latest, index));
    if (square.best == no_arrival ||
        std::popcount(arrival.provoked) < std::popcount(reach_.steps[square.best].provoked)) {
      square.best = index;
    }
    reach_.steps.push_back(arrival);
  }

  const Map& map_;
  std::optional<Tile> goal_;
  int budget_;
  Gait gait_;
  int span_;
  Grid<Square> squares_;
  Reach reach_;
  std::vector<int> rivals_;  // For each step, the one before it that came to the same tile.
};

Route route_in(const Reach& reach, int end) {
  Route route{.cost = reach.steps[end].cost};
  route.path.reserve(route.cost);
  for (int at = end; at != 0; at = reach.steps[at].previous)
    route.path.push_back(reach.steps[at].tile);
  std::ranges::reverse(route.path);
  return route;
}

}  // namespace

Reach reach_of(const State& state, const Unit& unit) { return RouteFinder(state, unit).reach(); }

std::vector<Route> routes_for(const State& state, const Unit& unit) {
  const Reach reach = reach_of(state, unit);
  std::vector<Route> routes;
  routes.reserve(reach.ends.size());
  for (const int end : reach.ends) routes.push_back(route_in(reach, end));
  return routes;
}

std::optional<Route> route_to(const State& state, const Unit& unit, Tile tile) {
  if (!state.map().terrain.contains(tile)) return std::nullopt;
  RouteFinder finder(state, unit, tile);
  const auto end = finder.end_at(tile);
  return end ? std::optional(route_in(std::move(finder).reach(), *end)) : std::nullopt;
}

std::vector<FreeAttack> free_attacks_on(const State& state, const Unit& unit, const Route& route) {
  std::vector<FreeAttack> attacks;
  Tile leaving = unit.tile;
  for (int index = 0; index < count(route.path); leaving = route.path[index++]) {
    for (const Unit& foe : state.units) {
      if (steps_between(foe.body(), unit.body_at(leaving)) != 1 || foe.side() == unit.side())
        continue;
      const bool spent = std::ranges::count(attacks, foe.id, &FreeAttack::enemy) > 0;
      if (!spent && able_to_fight(foe)) attacks.push_back({foe.id, index, leaving});
    }
  }
  return attacks;
}

}  // namespace othismos::skirmish
