#include "server/rules/campaign/fields.h"

#include <fmt/core.h>

#include "server/rules/skirmish/set_ground.h"

namespace othismos::campaign {
namespace {

void turn_over(Map& map, bool across, bool down) {
  const auto turned = [&](Tile tile) {
    return Tile{across ? map.terrain.width() - 1 - tile.x : tile.x,
                down ? map.terrain.height() - 1 - tile.y : tile.y};
  };
  const Grid<const Terrain*> before = map.terrain;
  for (int cell = 0; cell < before.size(); ++cell)
    map.terrain[turned(before.tile(cell))] = before[before.tile(cell)];
  for (auto& zones : map.zones.values) {
    for (auto& [distance, tiles] : zones) std::ranges::transform(tiles, tiles.begin(), turned);
  }
  std::ranges::transform(map.exits, map.exits.begin(), turned);
}

// Only on bare ground of their own floor, and they can be walked on, so that no way is closed.
void scatter_over(Map& map, const Site& site, int tries, Dice& dice) {
  for (; tries > 0 && !site.scatter.empty(); --tries) {
    const Tile tile = map.tile(dice.pick(map.terrain.size()));
    const Terrain* thing = site.scatter[dice.pick(count(site.scatter))];
    if (map.terrain[tile]->art.empty() && map.terrain[tile]->floor == thing->floor &&
        map.cost(tile, Gait::walk))
      map.terrain[tile] = thing;
  }
}

// On the map of the world, from the spot.
Tile bearing_of(const Realm& realm, const Spot& spot, int place) {
  const Place& there = realm.place(place);
  const Place& here =
      realm.place(spot.route ? realm.world->routes[*spot.route].beyond(place) : spot.place);
  return {there.x - here.x, there.y - here.y};
}

// A field's second side may come in anywhere along its edge. This keeps the part where the road is.
void narrow_to_road(Map& map, Tile bearing) {
  const int middle = map.terrain.height() / 2;
  const int row = middle + middle * bearing.y / std::max(1, steps_between(Tile{}, bearing));
  for (auto& [distance, tiles] : map.zones[Side::second]) {
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) { return std::abs(tile.y - row); });
    tiles.resize(std::min(skirmish::entrance_size, count(tiles)));
  }
}

// A tile for each hero, as far apart along the road as there is room for.
Tiles column_on(const Map& map, int heroes) {
  const Tiles road = skirmish::road_across(map);
  Tiles column;
  for (int place = 0; place < heroes && count(road) >= heroes; ++place)
    column.push_back(road[place * (count(road) - 1) / std::max(1, heroes - 1)]);
  return column.empty() ? map.zone(Side::first, 1) : column;
}

std::string name_of(const Realm& realm, const Spot& spot) {
  if (!spot.route) return realm.place(spot.place).name;
  const Route& route = realm.world->routes[*spot.route];
  return fmt::format("{} – {}", realm.place(route.from).name, realm.place(route.to).name);
}

}  // namespace

const Map* field_for(const Realm& realm, const Spot& spot) {
  const Site& site = realm.site(spot);
  return site.field && realm.town(spot) ? realm.town(spot)->map : site.field;
}

Map draw_field(const Realm& realm, const Spot& spot, const Approach& approach,
               const skirmish::Script* script) {
  Map map = field_for(realm, spot)->bare();
  const bool breaks_out = script && script->objective == wire::ESCAPE;
  const bool ambush = script && script->ambush;
  // A town is as its people know it.
  if (!realm.town(spot)) {
    SecretDice dice =
        realm.deal(Deal::field, spot.route ? count(realm.world->places) + *spot.route : spot.place);
    scatter_over(map, realm.site(spot), realm.rules().scattered, dice);
    const bool enemy_has_the_good_end =
        (approach.plight == Plight::attacking && !ambush) ||
        (approach.plight == Plight::marching && (breaks_out || !approach.from_behind));
    const Tile bearing = bearing_of(realm, spot, approach.road);
    // A field is drawn with its good end to the west. Whoever comes from the west must be there.
    const bool road_is_west = bearing.x < 0;
    turn_over(map, road_is_west != (enemy_has_the_good_end && approach.plight == Plight::marching),
              dice.die(2) == 1);
    narrow_to_road(map, bearing);
    if (enemy_has_the_good_end) std::swap(map.zones[Side::first], map.zones[Side::second]);
    map.name = name_of(realm, spot);
  } else if (approach.plight == Plight::standing) {
    // Its first side starts at the gate, which is now the enemy's way in.
    std::swap(map.zones[Side::first], map.zones[Side::second]);
  }
  if (approach.plight == Plight::marching)
    map.zones[Side::first] = {{1, column_on(map, approach.heroes)}};
  if (ambush) skirmish::string_out_enemy(map);
  skirmish::set_to_script(map, script);
  return map;
}

}  // namespace othismos::campaign
