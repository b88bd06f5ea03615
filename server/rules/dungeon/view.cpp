// A dungeon as its explorers are shown it. What they have not seen is never here.
#include "server/rules/campaign/bands.h"
#include "server/rules/dungeon/dungeon.h"
#include "server/rules/dungeon/finds.h"
#include "server/rules/dungeon/light.h"
#include "server/rules/library.h"
#include "server/rules/story/quests.h"

namespace othismos::campaign {
namespace {

constexpr int heard_from = 8;

void show_thing(const Realm& realm, ForceId id, const Feature& feature, Thing& shown) {
  const Delving& rules = realm.rules().delving;
  shown.set_kind(feature.kind);
  if (feature.kind == Thing::FIND) {
    const Event& event = *find_on(realm, *realm.below(realm.body(id).spot));
    shown.set_name(event.name);
    shown.set_art(event.art);
    return;
  }
  const Named& words = feature.breed ? *feature.breed : rules.things.at(feature.kind);
  shown.set_name(words.name);
  shown.set_text(words.text);
  shown.set_art(feature.kind == Thing::LEVER && feature.done ? rules.pulled_lever : words.art);
  shown.set_done(feature.done);
  if (!feature.breed) return;
  const Band band = band_of(realm, {.breed = feature.breed});
  shown.set_text(words.text + " " +
                 describe_band(band_against(realm, band, realm.together_with(id))));
}

std::string aim_of(const Delve& delve) {
  const auto bars = [&](Thing::Kind kind) {
    return delve.feature(kind) && delve.seen[delve.feature(kind)->tile] != 0;
  };
  if (delve.has_done(Thing::MASTER)) return "Take what you can, and climb out";
  if (bars(Thing::LOCKED_DOOR) && !delve.has_done(Thing::KEY)) return "Find the key";
  if (bars(Thing::GATE) && !delve.has_done(Thing::LEVER)) return "Find the lever";
  return delve.feature(Thing::MASTER) ? "Find " + delve.dungeon->master->name : "Find the way down";
}

std::string omen_in(const Delve& delve, const Grid<char>& lit) {
  if (secret_door_near(delve)) return "A draught comes from the wall.";
  const auto breathes = [&](const Feature& one) {
    return one.lurks() && lit[one.tile] == 0 && steps_between(one.tile, delve.tile) <= heard_from;
  };
  return std::ranges::any_of(delve.features, breathes) ? "Something breathes in the dark." : "";
}

void show_floor(const Realm& realm, Delve delve, wire::Ground& ground) {
  const Delving& rules = realm.rules().delving;
  forget_the_unseen(rules, delve);
  Map map = map_of(delve);
  map.name = delve.dungeon->name;
  map.text = delve.dungeon->text;
  map.region = delve.dungeon->map->region;
  // These have their own drawings.
  for (const Feature& one : delve.features) {
    if ((one.kind == Thing::LOCKED_DOOR || one.kind == Thing::GATE) && !one.done)
      map.terrain[one.tile] = delve.dungeon->paving;
  }
  ground = ground_of(*realm.content, map);
}

}  // namespace

void forget_the_unseen(const Delving& rules, Delve& delve) {
  const Grid<char> lit = lit_in(rules, delve);
  const Feature* felt = secret_door_near(delve);
  std::vector<Feature> known;
  for (const Feature& one : delve.features) {
    const bool beaten_master = one.kind == Thing::MASTER && one.done;
    if (&one == felt || beaten_master || is_known(delve, lit, one))
      known.push_back({one.kind, one.tile, one.done, nullptr, one.breed});
  }
  delve.features = std::move(known);
  std::erase_if(delve.hall, [&](Tile tile) { return delve.seen[tile] == 0; });
  for (int cell = 0; cell < lit.size(); ++cell) {
    if (delve.seen[lit.tile(cell)] == 0) delve.terrain[lit.tile(cell)] = delve.dungeon->rock;
  }
}

void show_entrances(const Realm& realm, wire::Almanac& almanac) {
  if (!realm.coop()) return;
  for (const QuestStep step : open_steps(realm, Side::first)) {
    if (!step->dungeon || dungeon_at(realm, {place_dealt(realm, step)}) != step->dungeon) continue;
    wire::Almanac::Entrance& shown = *almanac.add_entrances();
    shown.set_place(place_dealt(realm, step));
    shown.set_name(step->dungeon->name);
    shown.set_text(step->dungeon->text);
  }
}

void show_delve(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Delve* delve = realm.below(realm.body(id).spot);
  if (!delve || std::ranges::min(realm.together_with(id)) != id) return;
  const Delving& rules = realm.rules().delving;
  const Grid<char> lit = lit_in(rules, *delve);
  const Grid<int> steps = steps_known(rules, *delve);
  wire::Delve& shown = *entity.mutable_delve();
  shown.set_place(delve->place);
  shown.set_name(delve->dungeon->name);
  shown.set_floor(delve->floor + 1);
  show_floor(realm, *delve, *shown.mutable_ground());
  for (int cell = 0; cell < lit.size(); ++cell) {
    if (delve->seen[lit.tile(cell)] != 0) shown.add_seen(cell);
    if (lit[lit.tile(cell)] != 0) shown.add_lit(cell);
    if (steps[lit.tile(cell)] != unreachable) shown.add_walks(cell);
  }
  shown.set_cell(lit.cell(delve->tile));
  Tiles thread = path_along(steps, delve->features.front().tile);
  std::ranges::reverse(thread);
  for (const Tile tile : thread) shown.add_thread(lit.cell(tile));
  for (const Feature& one : delve->features) {
    const bool gone =
        one.done && one.kind != Thing::CHEST && one.kind != Thing::LEVER && one.kind != Thing::PIT;
    if (gone || !is_known(*delve, lit, one)) continue;
    show_thing(realm, id, one, *shown.add_things());
    shown.mutable_things()->rbegin()->set_cell(lit.cell(one.tile));
  }
  shown.set_torch(delve->torch);
  shown.set_fresh_torch(rules.torch);
  shown.set_steps_left(std::max(0, rules.steps_a_day - delve->steps));
  shown.set_aim(aim_of(*delve));
  shown.set_omen(omen_in(*delve, lit));
  shown.set_key(delve->has_done(Thing::KEY) && !delve->has_done(Thing::LOCKED_DOOR));
}

}  // namespace othismos::campaign
