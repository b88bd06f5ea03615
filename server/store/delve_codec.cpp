#include "server/store/delve_codec.h"

#include "server/store/terrain_codec.h"

namespace othismos::campaign {

void encode_delve(const Delve& delve, stored::Delve& out) {
  const auto& [dungeon, place, floor, entered, terrain, seen, features, hall, tile, steps, torch] =
      delve;
  out.set_dungeon(dungeon->id);
  out.set_place(place);
  out.set_floor(floor);
  out.set_entered(entered);
  encode_terrain(terrain, out);
  out.set_seen(seen.values().data(), seen.values().size());
  for (const auto& [kind, at, done, ware, breed, facing] : features) {
    stored::Delve::Feature& one = *out.add_features();
    one.set_kind(kind);
    one.set_cell(terrain.cell(at));
    one.set_done(done);
    if (ware) one.set_ware(ware->id);
    if (breed) one.set_pursuer(breed->id);
    one.set_facing(facing);
  }
  for (const Tile one : hall) out.add_hall(terrain.cell(one));
  out.set_cell(terrain.cell(tile));
  out.set_steps(steps);
  out.set_torch(torch);
}

Delve decode_delve(const Content& content, const stored::Delve& in) {
  Delve delve{&stored_id(content.dungeons, in.dungeon()), in.place(), in.floor(), in.entered(),
              decode_terrain(content, in, in.width())};
  const auto& grid = delve.terrain;
  delve.seen = {grid.width(), grid.height()};
  for (int cell = 0; cell < grid.size(); ++cell) delve.seen[grid.tile(cell)] = in.seen().at(cell);
  for (const stored::Delve::Feature& one : in.features())
    delve.features.push_back({one.kind(), grid.tile(one.cell()), one.done(),
                              stored_or_none(content.wares, one.ware()),
                              stored_or_none(content.breeds, one.pursuer()), one.facing()});
  for (const int cell : in.hall()) delve.hall.push_back(grid.tile(cell));
  delve.tile = grid.tile(in.cell());
  delve.steps = in.steps();
  delve.torch = in.torch();
  return delve;
}

}  // namespace othismos::campaign
