#include "server/ai/campaign/rivalry.h"

#include "server/rules/campaign/goals.h"
#include "server/rules/campaign/ruses.h"

namespace othismos::campaign {
namespace {

std::optional<int> bearer_among(const Realm& realm, Side side) {
  for (int ally = 0; ally < count(realm.companies); ++ally) {
    if (realm.companies[ally].side == side && realm.companies[ally].relic) return ally;
  }
  return std::nullopt;
}

// The freshest of those that suit. There are two if one is a decoy.
std::vector<const wire::Force*> last_seen(const Realm& realm, Side side, bool with_relic) {
  std::vector<const wire::Force*> freshest;
  for (const auto& [number, seen] : realm.knowledge[side].sightings) {
    if (!seen.has_side() || (with_relic && !seen.relic())) continue;
    if (!freshest.empty() && seen.seen_on() > freshest.front()->seen_on()) freshest.clear();
    if (freshest.empty() || seen.seen_on() == freshest.front()->seen_on())
      freshest.push_back(&seen);
  }
  return freshest;
}

// Where the relic is taken to be, by sight or by its tracks.
int scent_of_relic(const Realm& realm, const Company& company) {
  const auto seen = last_seen(realm, company.side, true);
  int place = realm.world->starts[number(other(company.side))];
  int day = 0;
  if (!seen.empty()) {
    place = seen.front()->spot().to();
    day = seen.front()->seen_on();
  }
  for (const wire::Track& track : realm.knowledge[company.side].tracks) {
    if (track.day() >= std::exchange(day, std::max(day, track.day()))) place = track.towards();
  }
  return place;
}

// It makes for the first place on the relic's likeliest way that it can reach in time.
Wish intercept(const Realm& realm, const Company& company, const Wayfinder& ways) {
  const World& world = *realm.world;
  const int scent = scent_of_relic(realm, company);
  if (realm.days_held > 0) return ways.go_to(scent);
  const auto leagues = [&](int from, int to) { return leagues_between(world, from, to); };
  const int haven = std::ranges::min(havens_of(realm, other(company.side)), {},
                                     [&](int place) { return leagues(scent, place); });
  const int pace = realm.rules().speed - realm.rules().relic_drag;
  const auto in_time = [&](int place) {
    const bool on_its_way = leagues(scent, place) + leagues(place, haven) == leagues(scent, haven);
    return place == haven ||
           (on_its_way && leagues(company.bound_for, place) * pace <=
                              (leagues(scent, place) + pace) * realm.rules().speed);
  };
  int best = haven;
  for (int place = 0; place < count(world.places); ++place) {
    if (in_time(place) && leagues(scent, place) < leagues(scent, best)) best = place;
  }
  return ways.go_to(best);
}

Wish hunt(const Realm& realm, ForceId id, const Wayfinder& ways) {
  const Company& company = *realm.company(id);
  const auto bearer = bearer_among(realm, company.side);
  if (bearer && bearer != id.value) return {DayOrder::FOLLOW, *bearer};
  const bool at_temple = !company.spot.route && realm.site(company.spot).temple;
  if (at_temple && is_worn(realm, company)) return {};
  if (bearer)
    return ways.go_to(
        ways.nearest([&](int place) { return has(havens_of(realm, company.side), place); }));
  // Allies hunt as one, so as not to be beaten one by one.
  for (int ally = 0; ally < id.value; ++ally) {
    if (realm.companies[ally].side == company.side && !realm.companies[ally].out)
      return {DayOrder::FOLLOW, ally};
  }
  return intercept(realm, company, ways);
}

Wish conquer(const Realm& realm, const Company& company, const Wayfinder& ways, Dice& whim) {
  if (const auto care = ways.recover()) return *care;
  const bool in_city = !company.spot.route && realm.site(company.spot).city;
  if (in_city && count(company.levy) < realm.content->phalanx.fielded && whim.die(2) == 1)
    return {DayOrder::RECRUIT};
  return ways.go_to(ways.nearest([&](int place) {
    const auto held = realm.holders.find(place);
    return realm.place(place).site->city &&
           (held == realm.holders.end() || held->second != company.side);
  }));
}

wire::Ruse ruse_wanted(const Realm& realm, const Company& company, Dice& whim) {
  const World& world = *realm.world;
  wire::Ruse ruse;
  if (!company.relic) {
    const auto seen = last_seen(realm, company.side, realm.goal == wire::CampaignOptions::HUNT);
    ruse.set_place(seen.empty() ? whim.pick(count(world.places))
                                : seen[whim.pick(count(seen))]->spot().to());
    return ruse;
  }
  std::vector<int> feints = world.havens;
  std::erase_if(feints, [&](int place) { return has(havens_of(realm, company.side), place); });
  const std::vector<Step> steps = steps_from(world, company.spot);
  const bool decoy = !company.wiles.decoy && !feints.empty();
  ruse.set_kind(decoy ? wire::Ruse::DECOY : wire::Ruse::FALSE_TRAIL);
  ruse.set_place(decoy ? feints[whim.pick(count(feints))] : steps[whim.pick(count(steps))].to);
  return ruse;
}

}  // namespace

Wish wish_in_versus(const Realm& realm, ForceId id, Dice& whim) {
  const Wayfinder ways(realm, id, whim);
  return realm.goal == wire::CampaignOptions::HUNT ? hunt(realm, id, ways)
                                                   : conquer(realm, *realm.company(id), ways, whim);
}

std::optional<Command> choose_ruse(const Realm& realm, ForceId id, Dice& whim) {
  const Company& company = *realm.company(id);
  if (check_wiles(realm, company)) return std::nullopt;
  Command command;
  *command.mutable_ruse() = ruse_wanted(realm, company, whim);
  return check_ruse(realm, company, command.ruse()) ? std::nullopt : std::optional(command);
}

}  // namespace othismos::campaign
