#include "server/rules/town/streets.h"

#include <fmt/format.h>

#include "server/rules/campaign/meetings.h"
#include "server/rules/story/events.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

void walk_to(const Play& play, ForceId id, Tile tile) {
  const Realm& realm = play.realm();
  Company& company = *play.realm().company(id);
  if (tile == company.tile) return;
  Cue& cue = play.tell(Cue::WALKED, company.side, "");
  cue.set_force(id.value);
  add_cells(*realm.streets(company)->map, Streets(realm, company).path_to(tile),
            *cue.mutable_path());
  company.tile = tile;
}

// What no bag has room for stays in the chest.
void open_chest(const Play& play, ForceId id, Stand stand) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  Stall& chest = realm.stall_to_change(stand);
  chest.spent = true;
  std::vector<std::string> found;
  if (chest.till > Money{}) found.push_back(describe(chest.till));
  company.heroes.front().hero.purse.receive(std::exchange(chest.till, {}));
  for (const Card* card : std::exchange(chest.cards, {})) {
    company.deck.push_back(card);
    found.push_back("the card " + card->name);
  }
  for (const Ware* ware : std::exchange(chest.stock, {})) {
    Hero* porter = porter_for(*realm.content, company, *ware);
    (porter ? porter->bag : chest.stock).push_back(ware);
    found.push_back(ware->name + (porter ? "" : " (but has no room for it)"));
  }
  play.tell_of(id, Cue::FOUND,
               found.empty() ? "finds nothing" : fmt::format("finds {}", fmt::join(found, ", ")));
}

void pass_door(Realm& realm, Company& company, const Fixture& door) {
  const Town* left = std::exchange(company.indoors, door.inside);
  company.tile = realm.streets(company)->map->gate.value();
  if (door.inside) return;
  for (const auto& [id, entrance] : realm.town(company.spot)->fixtures) {
    if (entrance.inside == left)
      company.tile = Streets(realm, company).doorstep_of(entrance).value_or(company.tile);
  }
}

}  // namespace

Streets::Streets(const Realm& realm, const Company& company) : start_(company.tile) {
  if (!realm.town(company.spot)) return;
  const Map& map = *realm.streets(company)->map;
  Tiles taken;
  for (const Stand stand : stands_around(realm, company)) {
    if (const auto tile = realm.fixture(stand).tile) taken.push_back(*tile);
  }
  steps_ = strolls_from(map, start_, taken);
}

std::optional<Tile> Streets::doorstep_of(const Fixture& fixture) const {
  if (!fixture.tile) return start_;
  std::optional<Tile> nearest;
  for (const Facing way : facings) {
    const Tile tile = *fixture.tile + step(way);
    if (lead_to(tile) && (!nearest || steps_[tile] < steps_[*nearest])) nearest = tile;
  }
  return nearest;
}

std::vector<Stand> stands_around(const Realm& realm, const Company& company) {
  std::vector<Stand> stands;
  if (company.spot.route) return stands;
  for (Stand stand{company.spot.place}; stand.fixture < count(realm.place(stand.place).fixtures);
       ++stand.fixture) {
    const bool beaten = realm.fixture(stand).foe && realm.stall(stand).spent;
    if (!beaten && realm.place(stand.place).rooms[stand.fixture] == company.indoors)
      stands.push_back(stand);
  }
  return stands;
}

std::optional<Stand> visited(const Realm& realm, const Company& company, wire::Fixture::Kind kind) {
  if (!company.visiting) return std::nullopt;
  const Stand stand{company.spot.place, *company.visiting};
  return realm.fixture(stand).kind == kind ? std::optional(stand) : std::nullopt;
}

Verdict check_walk(const Realm& realm, const Company& company, int cell) {
  if (!realm.town(company.spot)) return refuse(Refusal::WRONG_TIME, "There is no town here.");
  const Map& map = *realm.streets(company)->map;
  const Tile tile = map.tile(cell);
  if (!map.terrain.contains(tile)) return refuse(Refusal::NOT_FOUND, "There is no such tile.");
  if (!map.cost(tile, Gait::walk))
    return refuse(Refusal::OUT_OF_REACH, "{}: nobody can walk there.", map.terrain[tile]->name);
  if (Streets(realm, company).lead_to(tile)) return {};
  return refuse(Refusal::OUT_OF_REACH, "The way there is barred.");
}

void walk(const Play& play, ForceId id, int cell) {
  Company& company = *play.realm().company(id);
  walk_to(play, id, play.realm().streets(company)->map->tile(cell));
  company.visiting.reset();
}

Verdict check_visit(const Realm& realm, const Company& company, int fixture) {
  const Stand stand{company.spot.place, fixture};
  if (!has(stands_around(realm, company), stand))
    return refuse(Refusal::NOT_FOUND, "There is no such thing here.");
  if (Streets(realm, company).doorstep_of(realm.fixture(stand))) return {};
  return refuse(Refusal::OUT_OF_REACH, "The way there is barred.");
}

void visit(const Play& play, ForceId id, int fixture) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const Stand stand{company.spot.place, fixture};
  const Fixture& host = realm.fixture(stand);
  walk_to(play, id, Streets(realm, company).doorstep_of(host).value());
  company.visiting.reset();
  if (host.kind == wire::Fixture::DOOR) return pass_door(realm, company, host);
  if (host.foe) return pick_quarrel(play, id, *host.foe, {.fixture = fixture});
  if (const Event* event = news_from(realm, company, host)) return convene(play, id, *event);
  company.visiting = fixture;
  if (host.kind == wire::Fixture::CHEST) open_chest(play, id, stand);
  play.tell(Cue::VISITED, company.side, "").set_force(id.value);
}

}  // namespace othismos::campaign
