#include "server/rules/skirmish/ground.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/heads.h"

namespace othismos::skirmish {
namespace {

// One cue tells of each run of tiles that come to the same.
void change_ground(const Play& play, const Tiles& tiles, const Terrain* Terrain::* next) {
  State& state = play.state;
  Cue::GroundChanged* changed = nullptr;
  for (const Tile tile : tiles) {
    const Terrain* terrain = state.map().terrain[tile]->*next;
    state.scars.add(state.setup.ground(), {tile, terrain, state.course.turns});
    if (!changed || changed->terrain() != terrain->id)
      changed = play.cue().mutable_ground_changed();
    changed->set_terrain(terrain->id);
    changed->add_cells(state.map().cell(tile));
  }
}

}  // namespace

Tiles kindling_in(const State& state, const Tiles& tiles) {
  Tiles kindling;
  for (const Tile tile : tiles) {
    const auto& terrain = state.map().terrain;
    if (terrain.contains(tile) && terrain[tile]->burns_to && !has(kindling, tile))
      kindling.push_back(tile);
  }
  return kindling;
}

void kindle(const Play& play, const Tiles& tiles) {
  change_ground(play, kindling_in(play.state, tiles), &Terrain::burns_to);
}

void work_ground(const Play& play, Tile tile) {
  if (play.state.map().terrain[tile]->becomes) change_ground(play, {tile}, &Terrain::becomes);
}

void age_ground(const Play& play) {
  Tiles spent;
  Tiles scorched;
  for (const auto& [tile, terrain, since] : play.state.scars.all()) {
    if (terrain->lasts == 0 || play.state.course.turns - since < terrain->lasts) continue;
    spent.push_back(tile);
    for (const Facing facing : facings) {
      if (terrain->aflame) scorched.push_back(tile + step(facing));
    }
  }
  kindle(play, scorched);
  change_ground(play, spent, &Terrain::becomes);
}

const Terrain* hazard_at(const State& state, const Unit& unit, Tile corner) {
  const Body body = unit.body_at(corner);
  for (int index = 0; index < body.size(); ++index) {
    const Terrain* terrain = state.map().terrain[body.tile(index)];
    if (terrain->hazard && unit.standing() && unit.figures().gait != Gait::fly) return terrain;
  }
  return nullptr;
}

void suffer_hazard(const Play& play, Unit& unit) {
  const Terrain* terrain = hazard_at(play.state, unit, unit.tile);
  if (!terrain) return;
  undergo(play, unit, terrain->hazard.value(), terrain);
  if (terrain->aflame) sear(play, unit);
}

}  // namespace othismos::skirmish
