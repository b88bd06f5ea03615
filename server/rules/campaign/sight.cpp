#include "server/rules/campaign/sight.h"

#include <fmt/core.h>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/pursuit.h"
#include "server/rules/library.h"

namespace othismos::campaign {
namespace {

void describe_company(const Company& company, wire::Force& force) {
  const auto alive = std::ranges::count(company.heroes, false, &Companion::dead);
  force.set_side(number(company.side));
  force.set_seat(company.seat.value);
  force.set_art(company.leader().art);
  force.set_relic(company.relic);
  force.set_strength(fmt::format(
      "{} hero{}{}", alive, alive == 1 ? "" : "es",
      company.levy.empty() ? "" : fmt::format(" and {} hoplites", company.levy.size())));
}

std::string strength_of(const Realm& realm, const Pursuer& pursuer, Audience viewer) {
  if (pursuer.breed->levy > 0) return fmt::format("{} hoplites", pursuer.breed->levy);
  Forces companies = realm.forces();
  std::erase_if(companies,
                [&](ForceId id) { return !realm.company(id) || realm.faction(id) != viewer; });
  return describe_band(band_against(realm, band_of(realm, pursuer), companies)) +
         (companies.size() > 1 ? ", against you all" : "");
}

void describe_pursuer(const Realm& realm, const Pursuer& pursuer, Audience viewer,
                      wire::Force& force) {
  const Breed& breed = *pursuer.breed;
  std::string text = breed.text;
  for (const Condition* grudge : pursuer.grudges)
    text += fmt::format(" {}: {}", grudge->name, grudge->text);
  for (const Site* site : pursuer.haunts)
    text += fmt::format(" Has learnt this ground: {}.", site->name);
  force.set_text(text);
  force.set_art(breed.art);
  force.set_strength(strength_of(realm, pursuer, viewer));
  force.set_kind(breed.id);
  add_ids(band_of(realm, pursuer), *force.mutable_band());
  add_ids(pursuer.grudges, *force.mutable_grudges());
  add_ids(pursuer.haunts, *force.mutable_haunts());
  force.set_halts(pursuer.halts + (pursuer.beaten ? 1 : 0));
}

void observe_for(Realm& realm, Side side) {
  const std::vector<int> places = in_sight_of(realm, side);
  const auto visible = [&](const wire::Spot& spot) {
    return has(places, spot.from()) && has(places, spot.to());
  };
  auto& sightings = realm.knowledge[side].sightings;
  std::erase_if(sightings, [&](const auto& entry) {
    const wire::Force& seen = entry.second;
    const bool stale =
        !seen.reach().empty() && realm.day - seen.seen_on() > realm.rules().sighting_days;
    const bool gone = seen.has_side() ? realm.companies[seen.id()].out
                                      : seen.reach().empty() && visible(seen.spot());
    return stale || gone;
  });
  for (auto& [id, seen] : sightings) seen.set_in_sight(false);
  for (const ForceId force : realm.forces()) {
    const Spot& spot = realm.body(force).spot;
    if (realm.faction(force) == side || (spot.route && !knows(realm, side, *spot.route))) continue;
    // Word of an invading army runs ahead of it, and so does word of a hunter.
    const Breed* breed = realm.company(force) ? nullptr : realm.pursuer(force).breed;
    const bool notorious = breed && (breed->invades || breed->hunter);
    if (notorious || visible(to_wire(*realm.world, spot)))
      sightings[force.value] = sighting_of(realm, side, force);
  }
}

}  // namespace

std::vector<int> in_sight_of(const Realm& realm, Side side) {
  std::vector<int> places;
  for (const Company& company : realm.companies) {
    if (company.side != side || company.out) continue;
    for (const int place : within(realm, side, company.spot, realm.rules().sight)) {
      if (!has(places, place)) places.push_back(place);
    }
  }
  return places;
}

wire::Force sighting_of(const Realm& realm, Audience viewer, ForceId force) {
  const World& world = *realm.world;
  const Company* company = realm.company(force);
  const Breed* breed = company ? nullptr : realm.pursuer(force).breed;
  const Spot& spot = realm.body(force).spot;
  wire::Force seen;
  seen.set_id(force.value);
  seen.set_name(realm.name(force));
  *seen.mutable_spot() = to_wire(world, spot);
  seen.set_seen_on(realm.day);
  seen.set_in_sight(true);
  if (company) {
    describe_company(*company, seen);
  } else {
    describe_pursuer(realm, realm.pursuer(force), viewer, seen);
    const auto quarry = quarry_at_dawn(realm, force.value - most_companies);
    if (quarry && realm.faction({*quarry}) == viewer) seen.set_hunts(*quarry);
    if (breed->speed == 0) return seen;
  }
  if (!spot.route) seen.add_reach(spot.place);
  for (const Step& step : steps_from(world, spot)) {
    const Route& route = world.routes[step.route];
    const bool open =
        company ? knows(realm, viewer, step.route) : may_take(world, *breed, route, step.to);
    const int speed = company ? speed_of(realm, *company) : speed_of(*breed, route);
    if (open && (step.leagues <= speed || (spot.route && step.to == realm.body(force).bound_for)))
      seen.add_reach(step.to);
  }
  return seen;
}

wire::Spot to_wire(const World& world, const Spot& spot) {
  wire::Spot out;
  out.set_from(spot.route ? world.routes[*spot.route].from : spot.place);
  out.set_to(spot.route ? world.routes[*spot.route].to : spot.place);
  out.set_along(spot.along);
  if (spot.route) out.set_length(world.routes[*spot.route].length);
  return out;
}

void observe(Realm& realm) {
  for (const Side side : both_sides) observe_for(realm, side);
}

}  // namespace othismos::campaign
