#include "server/rules/campaign/ruses.h"

#include "server/rules/campaign/marching.h"

namespace othismos::campaign {
namespace {

wire::Track track_of(int place, int towards, int day) {
  wire::Track track;
  track.set_place(place);
  track.set_towards(towards);
  track.set_day(day);
  return track;
}

void drive_decoy(const Realm& realm, Body& decoy, int goal, int speed) {
  const World& world = *realm.world;
  const Step step = std::ranges::min(steps_from(world, decoy.spot), {}, [&](const Step& one) {
    return world.routes[one.route].hidden ? no_way
                                          : one.leagues + leagues_between(world, one.to, goal);
  });
  const Route& route = world.routes[step.route];
  const int left = step.leagues - speed;
  decoy.came_from = route.beyond(step.to);
  decoy.bound_for = step.to;
  decoy.arrival = 100;
  decoy.spot = left <= 0 ? Spot{step.to}
                         : Spot{0, step.route, step.to == route.to ? route.length - left : left};
}

bool is_seen_through(const Realm& realm, const Body& decoy, Side enemy) {
  const auto meets = [&](const Company& one) {
    return one.side == enemy && !one.out &&
           (one.spot == decoy.spot || (one.spot.route && one.spot.route == decoy.spot.route));
  };
  return std::ranges::any_of(realm.companies, meets) ||
         realm.knowledge[enemy].scouted.contains(decoy.bound_for);
}

}  // namespace

Verdict check_wiles(const Realm& realm, const Company& company) {
  if (realm.coop() || realm.rules().rivalry.ruse_days == 0)
    return refuse(Refusal::NOT_ALLOWED, "This campaign has no ruses.");
  if (realm.fighting) return refuse(Refusal::WRONG_TIME, "Wait for the day's battles to end.");
  if (realm.day >= company.wiles.ready_on) return {};
  return refuse(Refusal::WRONG_TIME, "Your next ruse is ready on day {}.", company.wiles.ready_on);
}

std::vector<wire::Ruse> ruses_open(const Realm& realm, const Company& company) {
  std::vector<wire::Ruse> ruses;
  if (check_wiles(realm, company)) return ruses;
  const auto add = [&](wire::Ruse::Kind kind, int place) {
    if (company.spot == Spot{place}) return;
    ruses.emplace_back().set_kind(kind);
    ruses.back().set_place(place);
  };
  for (const int place :
       within(realm, company.side, company.spot, realm.rules().rivalry.scout_routes))
    add(wire::Ruse::SCOUT, place);
  if (company.spot.route) return ruses;
  for (const int place : within(realm, std::nullopt, company.spot, 1))
    add(wire::Ruse::FALSE_TRAIL, place);
  for (int place = 0; place < count(realm.world->places) && !company.wiles.decoy; ++place)
    add(wire::Ruse::DECOY, place);
  return ruses;
}

Verdict check_ruse(const Realm& realm, const Company& company, const wire::Ruse& ruse) {
  if (auto refusal = check_wiles(realm, company)) return refusal;
  for (const wire::Ruse& open : ruses_open(realm, company)) {
    if (open.kind() == ruse.kind() && open.place() == ruse.place()) return {};
  }
  return refuse(Refusal::OUT_OF_REACH, "That ruse can't be used there.");
}

void use_ruse(const Play& play, ForceId id, const wire::Ruse& ruse) {
  Realm& realm = play.realm();
  const Rivalry& rules = realm.rules().rivalry;
  Company& company = *realm.company(id);
  const std::string& name = realm.place(ruse.place()).name;
  company.wiles.ready_on = realm.day + rules.ruse_days;
  if (ruse.kind() == wire::Ruse::SCOUT) {
    realm.knowledge[company.side].scouted[ruse.place()] = realm.day + rules.scout_days - 1;
    play.tell_of(id, Cue::NEWS, "sends a scout to " + name);
  } else if (ruse.kind() == wire::Ruse::DECOY) {
    company.wiles.decoy = Body{company.spot, company.came_from, company.bound_for};
    company.wiles.decoys_goal = ruse.place();
    play.tell_of(id, Cue::NEWS, "dresses up a decoy, bound for " + name);
  } else {
    company.wiles.false_track = track_of(company.spot.place, ruse.place(), realm.day);
    play.tell_of(id, Cue::NEWS, "covers its tracks, and lays a trail towards " + name);
  }
}

void lead_decoys(const Play& play) {
  Realm& realm = play.realm();
  for (Company& company : realm.companies) {
    Wiles& wiles = company.wiles;
    if (!wiles.decoy) continue;
    // The number that the enemy knew may go with either, or it would tell them apart.
    if (wiles.decoy->arrival == 0) wiles.guise = play.dice.die(2) == 1;
    if (company.out || wiles.decoy->spot == Spot{wiles.decoys_goal}) {
      wiles.decoy.reset();
    } else {
      drive_decoy(realm, *wiles.decoy, wiles.decoys_goal, speed_of(realm, company));
    }
  }
}

void unmask_decoys(const Play& play) {
  Realm& realm = play.realm();
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    Company& company = *realm.company(id);
    const Side enemy = other(company.side);
    auto& decoy = company.wiles.decoy;
    if (!decoy || decoy->arrival == 0 || !is_seen_through(realm, *decoy, enemy)) continue;
    const std::string& place = realm.place(decoy->bound_for).name;
    play.tell(Cue::NEWS, enemy,
              "What was seen near " + place + " is two mules and a bundle of spears.");
    play.tell_of(id, Cue::NEWS, "hears that its decoy was seen through near " + place);
    realm.knowledge[enemy].sightings.erase(id.value + (company.wiles.guise ? 0 : second_numbers));
    decoy.reset();
  }
}

std::vector<wire::Track> tracks_of(const Realm& realm, const Company& company, Side tracker) {
  const auto fresh = [&](int day) { return day < realm.day && realm.day - day <= trail_days; };
  if (const auto& laid = company.wiles.false_track; laid && fresh(laid->day())) return {*laid};
  std::vector<wire::Track> tracks;
  for (int index = 0; index < count(company.trail); ++index) {
    const auto [place, day] = company.trail[index];
    const int next =
        index + 1 < count(company.trail) ? company.trail[index + 1].place : company.bound_for;
    // A print is of the last night spent there.
    if (next != place && fresh(day + 1) && has(within(realm, tracker, {place}, 1), next))
      tracks.push_back(track_of(place, next, day + 1));
  }
  return tracks;
}

}  // namespace othismos::campaign
