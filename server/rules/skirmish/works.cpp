#include "server/rules/skirmish/works.h"

namespace othismos::skirmish {
namespace {

const Fieldworks& works_of(const State& state) { return state.content().campaign.works; }

bool is_engineer(const State& state, Seat seat) {
  if (!state.setup.works) return false;
  return std::ranges::find(state.units, state.setup.prepared.value(), &Unit::side)->who->seat ==
         seat;
}

// Null unless it is bare ground of a kind that takes them.
const Terrain* staked_form(const State& state, Tile tile) {
  const Terrain& ground = *state.map().terrain[tile];
  const auto& forms = works_of(state).staked;
  const auto form = std::ranges::find(forms, ground.floor, &Terrain::floor);
  return ground.art.empty() && ground.cost(Gait::walk) && form != forms.end() ? *form : nullptr;
}

// Those that the enemy is likeliest to tread come first.
Tiles workable_tiles(const State& state) {
  const Map& map = state.map();
  const Side side = state.setup.prepared.value();
  const Tiles& own = state.zone(side);
  const Tiles& theirs = state.zone(other(side));
  const auto steps_to = [](const Tiles& zone, Tile tile) {
    int least = unreachable;
    for (const Tile one : zone) least = std::min(least, steps_between(one, tile));
    return least;
  };
  const Grid<int> to_own = costs_to(map, own, Gait::walk);
  const Grid<int> to_theirs = costs_to(map, theirs, Gait::walk);
  Tiles tiles;
  for (int cell = 0; cell < map.terrain.size(); ++cell) {
    const Tile tile = map.tile(cell);
    const int steps = steps_to(own, tile);
    if (steps >= 1 && steps <= works_of(state).reach && steps_to(theirs, tile) > 1 &&
        staked_form(state, tile) && to_own[tile] != unreachable && !state.unit_at(tile) &&
        !has(map.exits, tile))
      tiles.push_back(tile);
  }
  std::ranges::stable_sort(tiles, {},
                           [&](Tile tile) { return 3 * to_own[tile] + 2 * to_theirs[tile]; });
  return tiles;
}

// Traps go where the enemy must stand to strike, and stakes beyond them.
wire::Works suggested_works(const State& state, const Tiles& tiles) {
  wire::Works works;
  for (const Tile tile : tiles) {
    if (works.traps_size() < works_of(state).traps) {
      works.add_traps(state.map().cell(tile));
    } else if (works.stakes_size() < works_of(state).stakes) {
      works.add_stakes(state.map().cell(tile));
    }
  }
  return works;
}

}  // namespace

void offer_works(const State& state, Seat seat, wire::DeployPrompt& prompt) {
  if (!is_engineer(state, seat)) return;
  const Tiles tiles = workable_tiles(state);
  add_cells(state.map(), tiles, *prompt.mutable_work_cells());
  *prompt.mutable_suggested_works() = suggested_works(state, tiles);
}

Verdict check_works(const State& state, Seat seat, const wire::Works& works) {
  if (works.stakes().empty() && works.traps().empty()) return {};
  if (!is_engineer(state, seat))
    return refuse(Refusal::NOT_ALLOWED, "You have no stakes or traps to place.");
  const Fieldworks& allowed = works_of(state);
  if (works.stakes_size() > allowed.stakes || works.traps_size() > allowed.traps)
    return refuse(Refusal::NONE_LEFT, "You have {} stakes and {} traps.", allowed.stakes,
                  allowed.traps);
  Tiles open = workable_tiles(state);
  for (const auto* cells : {&works.stakes(), &works.traps()}) {
    for (const int cell : *cells) {
      if (std::erase(open, state.map().tile(cell)) == 0)
        return refuse(Refusal::OUT_OF_REACH,
                      "Each stake and trap needs a bare tile near your zone.");
    }
  }
  return {};
}

void place_works(const Play& play, Seat seat, const Command::Deploy& deploy) {
  State& state = play.state;
  if (!is_engineer(state, seat)) return;
  const wire::Works works =
      deploy.has_works() ? deploy.works() : suggested_works(state, workable_tiles(state));
  for (const int cell : works.stakes()) {
    const Tile tile = state.map().tile(cell);
    state.scars.add(state.setup.ground(), {tile, staked_form(state, tile)});
  }
  for (const int cell : works.traps())
    state.snares.push_back(
        {state.map().tile(cell), works_of(state).trap, state.setup.prepared.value()});
}

}  // namespace othismos::skirmish
