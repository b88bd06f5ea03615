#include "server/store/setup_codec.h"

#include "server/store/terrain_codec.h"

namespace othismos::skirmish {
namespace {

// Tile by tile, so that a battle under way does not depend on how maps are drawn later.
stored::Field encode_field(const Map& map) {
  stored::Field out;
  out.set_name(map.name);
  out.set_text(map.text);
  out.set_region(map.region);
  encode_terrain(map.terrain, out);
  for (const Side side : both_sides) {
    for (const auto& [distance, tiles] : map.zones[side]) {
      stored::Field::Zone& zone = *out.add_zones();
      zone.set_side(number(side));
      zone.set_distance(distance);
      add_cells(map, tiles, *zone.mutable_cells());
    }
  }
  add_cells(map, map.exits, *out.mutable_exits());
  add_cells(map, map.shrines, *out.mutable_shrines());
  out.set_objective(map.objective);
  out.set_goal(map.goal);
  return out;
}

Map decode_field(const Content& content, const Map& kind, const stored::Field& in) {
  Map map = kind.bare();
  map.name = in.name();
  map.text = in.text();
  map.region = in.region();
  map.terrain = decode_terrain(content, in, in.width() > 0 ? in.width() : kind.terrain.width());
  map.zones = {};
  for (const stored::Field::Zone& zone : in.zones()) {
    for (const int cell : zone.cells())
      map.zones[side_numbered(zone.side())][zone.distance()].push_back(map.tile(cell));
  }
  map.exits.clear();
  for (const int cell : in.exits()) map.exits.push_back(map.tile(cell));
  for (const int cell : in.shrines()) map.shrines.push_back(map.tile(cell));
  map.objective = in.objective();
  map.goal = in.goal();
  return map;
}

}  // namespace

void encode_setup(const Setup& setup, stored::Setup& out) {
  const auto& [content, map, order, tie_break, monsters, distance, prepared, experience_percent,
               field, script, works, moods] = setup;
  out.set_map(map->id);
  out.set_order(order);
  out.set_tie_break(tie_break);
  out.set_monsters(monsters);
  out.set_distance(distance);
  if (prepared) out.set_prepared(number(*prepared));
  out.set_experience_percent(experience_percent);
  if (field) *out.mutable_field() = encode_field(**field);
  if (script) out.set_script(script->id);
  out.set_works(works);
  for (const auto& [creature, condition] : moods) {
    stored::Setup::Mood& mood = *out.add_moods();
    mood.set_creature(creature->id);
    mood.set_condition(condition->id);
  }
}

Setup decode_setup(const Content& content, const stored::Setup& in) {
  Setup setup{.content = &content,
              .map = &stored_id(content.maps, in.map()),
              .order = in.order(),
              .tie_break = in.tie_break(),
              .monsters = in.monsters(),
              .distance = in.distance(),
              .experience_percent = in.experience_percent(),
              .script = stored_or_none(content.scripts, in.script()),
              .works = in.works()};
  if (in.has_prepared()) setup.prepared = side_numbered(in.prepared());
  if (in.has_field()) setup.field.emplace(decode_field(content, *setup.map, in.field()));
  for (const stored::Setup::Mood& mood : in.moods())
    setup.moods.push_back({&stored_id(content.creatures, mood.creature()),
                           &stored_id(content.conditions, mood.condition())});
  return setup;
}

}  // namespace othismos::skirmish
