#include "server/rules/campaign/sight.h"

#include <fmt/core.h>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/pursuit.h"
#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/war.h"
#include "server/rules/library.h"

namespace othismos::campaign {
namespace {

void describe_company(const Realm& realm, const Company& company, wire::Force& force) {
  const auto alive = std::ranges::count(company.heroes, false, &Companion::dead);
  force.set_side(number(company.side));
  force.set_seat(company.seat.value);
  force.set_art(company.leader().art);
  force.set_relic(company.relic);
  force.set_strength(fmt::format("{} hero{}{}", alive, alive == 1 ? "" : "es",
                                 company.levy.empty() || realm.station
                                     ? ""
                                     : fmt::format(" and {} hoplites", company.levy.size())));
}

std::string strength_of(const Realm& realm, const Pursuer& pursuer, Audience viewer) {
  if (pursuer.breed->levy > 0) return fmt::format("{} hoplites", army_of(pursuer).levy);
  const Forces companies = viewer ? realm.companies_of(*viewer) : Forces();
  return describe_band(band_against(realm, band_of(realm, pursuer), companies)) +
         (companies.size() > 1 ? ", against you all" : "");
}

void describe_pursuer(const Realm& realm, const Pursuer& pursuer, Audience viewer,
                      wire::Force& force) {
  const Breed& breed = *pursuer.breed;
  std::string text = breed.text;
  if (const Condition* temper = temper_of(realm, breed))
    text += fmt::format(" {}: {}", temper->name, temper->text);
  for (const Condition* grudge : pursuer.grudges)
    text += fmt::format(" {}: {}", grudge->name, grudge->text);
  for (const Site* site : pursuer.haunts)
    text += fmt::format(" Has learnt this ground: {}.", site->name);
  if (const Condition* weakness = viewer ? weakness_known(realm, *viewer, breed) : nullptr)
    text += fmt::format(" {}: {}", weakness->name, weakness->text);
  force.set_text(text);
  force.set_art(breed.art);
  force.set_strength(strength_of(realm, pursuer, viewer));
  force.set_kind(breed.id);
  add_ids(band_of(realm, pursuer), *force.mutable_band());
  add_ids(pursuer.grudges, *force.mutable_grudges());
  add_ids(pursuer.haunts, *force.mutable_haunts());
  force.set_halts(pursuer.halts + (pursuer.beaten ? 1 : 0));
}

class Watch {
 public:
  Watch(Realm& realm, Side side)
      : realm_(realm),
        side_(side),
        places_(in_sight_of(realm, side)),
        known_(realm.knowledge[side]) {}

  void keep() {
    forget();
    known_.tracks.clear();
    for (const ForceId force : realm_.forces()) {
      if (realm_.faction(force) == side_) continue;
      if (realm_.company(force)) {
        look_for_company(force);
        continue;
      }
      // Word of an invading army runs ahead of it, and so does word of a hunter.
      const Pursuer& pursuer = realm_.pursuer(force);
      look_for(force, pursuer, force.value, pursuer.breed->invades || pursuer.breed->hunter);
    }
  }

 private:
  bool visible(const wire::Spot& spot) const {
    return has(places_, spot.from()) && has(places_, spot.to());
  }

  void forget() {
    std::erase_if(known_.sightings, [&](const auto& entry) {
      const wire::Force& seen = entry.second;
      const bool stale =
          !seen.reach().empty() && realm_.day - seen.seen_on() > realm_.rules().sighting_days;
      const bool gone = seen.has_side() ? realm_.companies[seen.id() % second_numbers].out
                                        : seen.reach().empty() && visible(seen.spot());
      return stale || gone;
    });
    for (auto& [id, seen] : known_.sightings) seen.set_in_sight(false);
  }

  // Returns whether it is seen.
  bool look_for(ForceId force, const Body& body, int number, bool notorious) {
    if (body.spot.route && !knows(realm_, side_, *body.spot.route)) return false;
    if (!notorious && !visible(to_wire(*realm_.world, body.spot))) return false;
    (known_.sightings[number] = sighting_of(realm_, side_, force, body)).set_id(number);
    return true;
  }

  void look_for_company(ForceId id) {
    const Company& company = *realm_.company(id);
    const Rivalry& rules = realm_.rules().rivalry;
    const bool rumoured = company.relic && rules.rumour_days > 0 &&
                          (realm_.day % rules.rumour_days == 0 || realm_.days_held > 0);
    const int own = id.value + (company.wiles.guise ? second_numbers : 0);
    const int double_number = id.value + (company.wiles.guise ? 0 : second_numbers);
    const auto& decoy = company.wiles.decoy;
    const bool seen = look_for(id, company, own, rumoured);
    const bool seeming =
        decoy && decoy->arrival > 0 && look_for(id, *decoy, double_number, rumoured);
    if (seen != seeming) known_.sightings.erase(seen ? double_number : own);
    if (rules.ruse_days == 0) return;
    for (const wire::Track& track : tracks_of(realm_, company, side_)) {
      if (has(places_, track.place())) known_.tracks.push_back(track);
    }
  }

  Realm& realm_;
  Side side_;
  std::vector<int> places_;
  Knowledge& known_;
};

}  // namespace

std::vector<int> in_sight_of(const Realm& realm, Side side) {
  std::vector<int> places;
  const auto look_from = [&](const Spot& spot, int routes) {
    for (const int place : within(realm, side, spot, routes)) {
      if (!has(places, place)) places.push_back(place);
    }
  };
  for (const Company& company : realm.companies) {
    if (company.side == side && !company.out)
      look_from(company.spot, realm.world->sight > 0 ? realm.world->sight : realm.rules().sight);
  }
  for (const auto& [place, until] : realm.knowledge[side].scouted) look_from({place}, 1);
  return places;
}

wire::Force sighting_of(const Realm& realm, Audience viewer, ForceId force, const Body& body) {
  const World& world = *realm.world;
  const Company* company = realm.company(force);
  const Breed* breed = company ? nullptr : realm.pursuer(force).breed;
  const Spot& spot = body.spot;
  wire::Force seen;
  seen.set_id(force.value);
  seen.set_name(realm.name(force));
  *seen.mutable_spot() = to_wire(world, spot);
  seen.set_seen_on(realm.day);
  seen.set_in_sight(true);
  if (company) {
    describe_company(realm, *company, seen);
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
    if (open && (step.leagues <= speed || (spot.route && step.to == body.bound_for)))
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
  for (const Side side : both_sides) Watch(realm, side).keep();
}

}  // namespace othismos::campaign
