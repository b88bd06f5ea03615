// A world and a company in full. Who is shown them is decided in view.cpp.
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/heroes/party.h"
#include "server/rules/phalanx/arete.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

void show_soldier(const Realm& realm, const Company& company, const Soldier& man,
                  wire::Camp::Soldier& shown) {
  const auto& rules = realm.content->phalanx;
  shown.set_name(man.who.name);
  shown.set_arete(arete_of(rules, man.who, man.injuries).total());
  add_ids(man.who.ancillaries, *shown.mutable_ancillaries());
  shown.set_health(rules.health - man.wounds);
  shown.set_injuries(man.injuries);
  add_ids(man.who.traits, *shown.mutable_traits());
  for (const auto& tie : man.who.ties)
    shown.add_ties(tie.bond->roles[tie.senior ? 0 : 1] + " of " +
                   company.levy[tie.to.value].who.name);
}

}  // namespace

void show_camp(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Company& company = *realm.company(id);
  wire::Camp& camp = *entity.mutable_camp();
  camp.set_company(id.value);
  add_ids(company.deck, *camp.mutable_deck());
  const Purse coins = coins_of(company);
  *camp.mutable_purse() = to_wire(coins);
  if (coins != Purse{}) camp.set_worth(describe(coins.total()));
  for (const ForceId ally : realm.together_with(id)) camp.add_neighbours(ally.value);
  camp.set_speed(speed_of(realm, company));
  pace_of(realm, company).show(*camp.mutable_speed_terms());
  for (const Companion& one : company.heroes) {
    auto& shown = *camp.add_heroes();
    wire::HeroView& hero = *shown.mutable_hero() =
        view_hero(*realm.content, wire::COOP_PARTY, one.hero);
    add_ids(one.scars, *shown.mutable_scars());
    shown.set_health(one.dead ? 0 : std::max(1, hero.sheet().max_health() - one.wounds));
    for (int level = 0; level < hero.slots_size(); ++level)
      shown.add_slots(std::max(0, hero.slots(level) - one.spent[level]));
  }
  for (const Soldier& man : company.levy) show_soldier(realm, company, man, *camp.add_levy());
}

wire::WorldMap map_of(const World& world) {
  wire::WorldMap map;
  map.set_id(world.id);
  map.set_name(world.name);
  map.set_text(world.text);
  map.set_art(world.art);
  map.set_one_evening(world.short_quest != nullptr);
  for (const Goal goal : world.goals) map.add_goals(goal);
  std::map<std::string, const Site*> sites;
  for (const Route& route : world.routes) sites[route.site->id] = route.site;
  for (const Place& place : world.places) {
    auto& shown = *map.add_places();
    shown.set_name(place.name);
    shown.set_region(place.region);
    shown.set_site(place.site->id);
    shown.set_x(place.x);
    shown.set_y(place.y);
    if (place.town) shown.set_town(place.town->map->id);
    for (const Fixture* fixture : place.fixtures) {
      const bool serves =
          fixture->kind >= wire::Fixture::SHOP && fixture->kind <= wire::Fixture::TAVERN;
      if (serves && !has(shown.services(), fixture->kind)) shown.add_services(fixture->kind);
    }
    sites[place.site->id] = place.site;
  }
  for (const auto& [id, site] : sites) {
    wire::Site& shown = *map.add_sites();
    shown.set_id(id);
    shown.set_name(site->name);
    shown.set_text(site->text);
    shown.set_art(site->art);
    shown.set_map(site->map->id);
    if (site->field) shown.set_field(site->field->id);
    shown.set_files(site->ground->files);
    shown.set_sea(site->sea);
    shown.set_road(site->road);
  }
  return map;
}

}  // namespace othismos::campaign
