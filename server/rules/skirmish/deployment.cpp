#include "server/rules/skirmish/deployment.h"

#include "server/rules/skirmish/works.h"

namespace othismos::skirmish {
namespace {

bool unplaced(const Unit& unit) { return unit.standing() && !unit.placed; }

std::vector<const Unit*> to_place(const State& state, const auto& belongs) {
  std::vector<const Unit*> units;
  for (const Unit& unit : state.units) {
    if (unplaced(unit) && belongs(unit)) units.push_back(&unit);
  }
  return units;
}

std::vector<const Unit*> to_place(const State& state, Seat seat) {
  return to_place(state, [&](const Unit& unit) { return unit.who->seat == seat; });
}

// The free ground outside both zones, the nearest to this side's first.
Tiles ground_round(const State& state, Side side) {
  const Grid<int> costs = costs_to(state.map(), state.zone(side), Gait::walk, 1);
  Tiles tiles;
  for (int cell = 0; cell < costs.size(); ++cell) {
    const Tile tile = costs.tile(cell);
    if (costs[tile] != unreachable && state.map().terrain[tile]->cost(Gait::walk) &&
        !state.unit_at(tile) && !has(state.zone(side), tile) && !has(state.zone(other(side)), tile))
      tiles.push_back(tile);
  }
  std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return costs[tile]; });
  return tiles;
}

// A side that outnumbers the tiles of its zone spills out of it.
Tiles free_tiles(const State& state, Side side) {
  Tiles tiles = state.zone(side);
  std::erase_if(tiles, [&](Tile tile) { return state.unit_at(tile) != nullptr; });
  const int waiting = count(to_place(state, [&](const Unit& unit) { return unit.side() == side; }));
  if (count(tiles) >= waiting) return tiles;
  for (const Tile tile : ground_round(state, side)) {
    if (count(tiles) < waiting) tiles.push_back(tile);
  }
  return tiles;
}

// The side stands together in the middle of its zone, the hardiest nearest the enemy. Allies are
// arranged as one, so that their suggestions don't collide.
void suggest(const State& state, Side side, Seat seat, wire::DeployPrompt& prompt) {
  auto units = to_place(state, [&](const Unit& unit) { return unit.side() == side; });
  std::ranges::stable_sort(units, {}, [](const Unit* unit) {
    return std::pair(unit->figures().missile.has_value(), -unit->health);
  });

  Tiles tiles = free_tiles(state, side);
  // Ties then fall the same way for both sides of a map that is the same when turned about.
  std::ranges::sort(tiles);
  if (side == Side::second) std::ranges::reverse(tiles);
  const auto nearest_first = [&](const Tiles& zone) {
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) {
      int steps = 0;
      for (const Tile one : zone) steps += steps_between(tile, one);
      return steps;
    });
  };
  nearest_first(state.zone(side));
  tiles.resize(units.size());
  nearest_first(state.zone(other(side)));

  for (int index = 0; index < count(units); ++index) {
    const bool own = units[index]->who->seat == seat;
    auto& placement = own ? *prompt.add_suggested() : *prompt.add_allies();
    placement.set_unit(units[index]->id.value);
    placement.set_cell(state.map().cell(tiles[index]));
  }
}

// Its corner, if the zone has room for it and all the others, and it can get from there to the
// enemy.
std::optional<Tile> lair_for(const State& state, const Unit& unit, int span) {
  const Tiles free = free_tiles(state, unit.side());
  const Tiles& theirs = state.zone(other(unit.side()));
  const int others =
      count(to_place(state, [&](const Unit& one) { return one.side() == unit.side(); })) - 1;
  const Grid<int> to_enemy = costs_to(state.map(), theirs, unit.figures().gait, span);
  Tiles corners;
  for (int cell = 0; cell < to_enemy.size(); ++cell) {
    const Body body{to_enemy.tile(cell), span};
    const auto under_it = [&](Tile tile) { return body.covers(tile); };
    const auto taken = std::ranges::count_if(free, under_it);
    if (taken > 0 && count(free) - taken >= others && std::ranges::none_of(theirs, under_it) &&
        to_enemy[body.corner] != unreachable && state.has_room(unit, body))
      corners.push_back(body.corner);
  }
  if (corners.empty()) return std::nullopt;
  // At the back, so that its followers don't have to go round it.
  return std::ranges::max(corners, {}, [&](Tile corner) {
    return steps_between(Body{corner, span}, middle_of(theirs)) -
           2 * steps_between(Body{corner, span}, middle_of(free));
  });
}

}  // namespace

void place_great_ones(State& state) {
  for (Unit& unit : state.units) {
    const int span = unit.who->creature ? unit.who->creature->span : 1;
    const auto corner = span > 1 ? lair_for(state, unit, span) : std::nullopt;
    if (!corner) continue;
    unit.span = span;
    unit.tile = *corner;
    unit.placed = true;
  }
}

bool must_deploy(const State& state, Seat seat) {
  const auto units = to_place(state, seat);
  if (state.course.phase != wire::Battle::DEPLOYING || units.empty()) return false;
  const Side side = units.front()->side();
  return state.setup.prepared != side ||
         to_place(state, [&](const Unit& unit) { return unit.side() != side; }).empty();
}

wire::DeployPrompt deploy_prompt(const State& state, Seat seat) {
  const Side side = to_place(state, seat).front()->side();
  wire::DeployPrompt prompt;
  add_cells(state.map(), free_tiles(state, side), *prompt.mutable_cells());
  suggest(state, side, seat, prompt);
  offer_works(state, seat, prompt);
  return prompt;
}

Verdict check_deploy(const State& state, Seat seat, const Command::Deploy& deploy) {
  if (!must_deploy(state, seat))
    return refuse(Refusal::WRONG_TIME, "It is not your time to deploy.");
  auto waiting = to_place(state, seat);
  Tiles open = free_tiles(state, waiting.front()->side());
  for (const wire::Placement& placement : deploy.placements()) {
    const Unit* unit = state.standing(placement.unit());
    if (std::erase(waiting, unit) == 0) {
      return refuse(Refusal::BAD_TARGET, "Place each of your own units once.");
    }
    if (std::erase(open, state.map().tile(placement.cell())) == 0) {
      return refuse(Refusal::OUT_OF_REACH, "{} needs a free tile of your zone.", unit->who->name);
    }
  }
  if (waiting.empty()) return check_works(state, seat, deploy.works());
  return refuse(Refusal::BAD_TARGET, "{} has no place yet.", waiting.front()->who->name);
}

void deploy(const Play& play, Seat seat, const Command::Deploy& deploy) {
  place_works(play, seat, deploy);
  for (const wire::Placement& placement : deploy.placements()) {
    Unit& unit = play.state.unit({placement.unit()});
    unit.placed = true;
    unit.tile = play.state.map().tile(placement.cell());
  }
  play.cue().mutable_deployed()->set_seat(seat.value);
}

void begin_if_deployed(const Play& play) {
  Course& course = play.state.course;
  if (course.phase != wire::Battle::DEPLOYING) return;
  if (std::ranges::any_of(play.state.units, unplaced)) return;
  course.phase = wire::Battle::FIGHTING;
  play.cue().mutable_began();
}

Tile middle_of(const Tiles& tiles) {
  Tile sum;
  for (const Tile tile : tiles) sum = sum + tile;
  return {sum.x / count(tiles), sum.y / count(tiles)};
}

}  // namespace othismos::skirmish
