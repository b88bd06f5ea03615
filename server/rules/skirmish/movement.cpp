#include "server/rules/skirmish/movement.h"

#include <bit>

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

using UnitSet = std::uint32_t;
constexpr int no_arrival = -1;

// One way of getting to a tile. A dearer way is kept too if it provokes other enemies, since it may
// lead on to somewhere with fewer free attacks in all.
struct Arrival {
  Tile tile;
  int cost = 0;
  UnitSet provoked = 0;
  int previous = no_arrival;  // The step before.
  int earlier = no_arrival;   // The last arrival at the same tile.
};

struct Square {
  const Unit* occupant = nullptr;
  UnitSet guards = 0;
  int latest = no_arrival;
  int best = no_arrival;
};

class RouteFinder {
 public:
  // With a goal, it may stop as soon as no better route there is possible.
  RouteFinder(const State& state, const Unit& unit, std::optional<Tile> goal = {})
      : map_(state.map()), unit_(unit), squares_(map_.terrain.width(), map_.terrain.height()) {
    for (const Unit& one : state.units) {
      if (one.standing()) mark(one);
    }
    search(goal);
  }

  std::optional<Route> route_to(Tile tile) const {
    if (!squares_.contains(tile)) return std::nullopt;
    const Square& square = squares_[tile];
    if (square.occupant || square.best == no_arrival) return std::nullopt;
    Route route{.cost = arrivals_[square.best].cost};
    route.path.reserve(route.cost);
    for (int at = square.best; arrivals_[at].previous != no_arrival; at = arrivals_[at].previous) {
      route.path.push_back(arrivals_[at].tile);
    }
    std::ranges::reverse(route.path);
    return route;
  }

  std::vector<Route> routes() const {
    std::vector<Route> all;
    all.reserve(arrivals_.size());
    for (const Arrival& arrival : arrivals_) {
      if (arrival.earlier != no_arrival) continue;
      if (auto route = route_to(arrival.tile)) all.push_back(std::move(*route));
    }
    return all;
  }

 private:
  void mark(const Unit& one) {
    squares_[one.tile].occupant = &one;
    if (one.side() == unit_.side() || !able_to_fight(one)) return;
    for (const Facing facing : facings) {
      const Tile beside = one.tile + step(facing);
      if (squares_.contains(beside)) squares_[beside].guards |= UnitSet{1} << one.id.value;
    }
  }

  void search(std::optional<Tile> goal) {
    const int budget = movement_of(unit_);
    const Gait gait = unit_.figures().gait;
    arrivals_.reserve(64);
    // Every step costs something, so all the ways of one cost are known before any is taken. They
    // come in the order of the steps before them, and then of their tiles.
    constexpr std::array<Tile, 4> ways{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    std::vector<Arrival> frontier{{unit_.tile}};
    frontier.reserve(128);
    for (int cost = 0, first = 0; cost <= budget; ++cost) {
      while (first < count(frontier) && frontier[first].cost < cost) ++first;
      for (int next = first, known = count(frontier); next < known; ++next) {
        if (frontier[next].cost != cost || outdone(frontier[next])) continue;
        const Arrival here = frontier[next];
        const int index = record(here);
        if (here.tile == goal && here.provoked == 0) return;
        for (const Tile way : ways)
          step_on({here.tile + way, cost, here.provoked | squares_[here.tile].guards, index}, gait,
                  budget, frontier);
      }
    }
  }

  void step_on(Arrival arrival, Gait gait, int budget, std::vector<Arrival>& frontier) const {
    const auto cost = map_.cost(arrival.tile, gait);
    arrival.cost += cost.value_or(0);
    if (cost && arrival.cost <= budget && !holds_enemy(arrival.tile) && !outdone(arrival))
      frontier.push_back(arrival);
  }

  bool holds_enemy(Tile tile) const {
    const Unit* occupant = squares_[tile].occupant;
    return occupant && occupant->side() != unit_.side();
  }

  // Arrivals are recorded cheapest first, so only their free attacks need comparing.
  bool outdone(const Arrival& arrival) const {
    for (int at = squares_[arrival.tile].latest; at != no_arrival; at = arrivals_[at].earlier) {
      if ((arrivals_[at].provoked & ~arrival.provoked) == 0) return true;
    }
    return false;
  }

  int record(Arrival arrival) {
    Square& square = squares_[arrival.tile];
    const int index = count(arrivals_);
    arrival.earlier = std::exchange(square.latest, index);
    if (square.best == no_arrival ||
        std::popcount(arrival.provoked) < std::popcount(arrivals_[square.best].provoked)) {
      square.best = index;
    }
    arrivals_.push_back(arrival);
    return index;
  }

  const Map& map_;
  const Unit& unit_;
  Grid<Square> squares_;
  std::vector<Arrival> arrivals_;
};

// Takes the steps of the path from `first` up to `last`.
void take_steps(const Play& play, Unit& unit, const Tiles& path, int first, int last) {
  if (first == last) return;
  auto& moved = play.tell(&Cue::mutable_moved, unit);
  for (int index = first; index < last; ++index) {
    unit.facing = facing_towards(unit.tile, path[index]);
    unit.tile = path[index];
    moved.add_path(play.state.map().cell(unit.tile));
  }
  moved.set_facing(unit.facing);
}

}  // namespace

std::vector<Route> routes_for(const State& state, const Unit& unit) {
  return RouteFinder(state, unit).routes();
}

std::optional<Route> route_to(const State& state, const Unit& unit, Tile tile) {
  return RouteFinder(state, unit, tile).route_to(tile);
}

std::vector<FreeAttack> free_attacks_on(const State& state, const Unit& unit, const Route& route) {
  std::vector<FreeAttack> attacks;
  Tile leaving = unit.tile;
  for (int index = 0; index < count(route.path); leaving = route.path[index++]) {
    for (const Unit& foe : state.units) {
      if (steps_between(foe.tile, leaving) != 1 || foe.side() == unit.side()) continue;
      const bool spent = std::ranges::count(attacks, foe.id, &FreeAttack::enemy) > 0;
      if (!spent && able_to_fight(foe)) attacks.push_back({foe.id, index, leaving});
    }
  }
  return attacks;
}

void walk(const Play& play, const Route& route) {
  State& state = play.state;
  Unit& unit = state.active();
  state.turn().moved = true;
  state.turn().pending = PendingMove{unit.tile, unit.facing, route.path};

  const auto attacks = free_attacks_on(state, unit, route);
  int taken = 0;
  for (const auto& [enemy, before_step, leaving] : attacks) {
    take_steps(play, unit, route.path, std::exchange(taken, before_step), before_step);
    Unit& foe = state.unit(enemy);
    resolve_attack(play, foe, unit, plan_free_attack(state, foe, unit, leaving));
    if (!unit.standing()) return;
  }
  take_steps(play, unit, route.path, taken, count(route.path));
  if (!attacks.empty()) make_move_final(play);
}

void undo_move(const Play& play) {
  Unit& unit = play.state.active();
  Turn& turn = play.state.turn();
  const PendingMove move = std::exchange(turn.pending, std::nullopt).value();
  turn.moved = false;
  unit.tile = move.from;
  unit.facing = move.facing;
  auto& undone = play.tell(&Cue::mutable_move_undone, unit);
  undone.set_cell(play.state.map().cell(unit.tile));
  undone.set_facing(unit.facing);
}

void make_move_final(const Play& play) {
  if (const auto move = std::exchange(play.state.turn().pending, std::nullopt)) {
    spring_traps(play, play.state.active(), move->path);
  }
}

}  // namespace othismos::skirmish
