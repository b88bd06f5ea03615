#include "server/ai/campaign/ways.h"

#include <set>

#include "server/ai/campaign/stands.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

// The dice settle near ties, so that an enemy can't count on the way.
std::vector<int> dread_of(const Realm& realm, ForceId id, Dice& whim) {
  const Company& company = *realm.company(id);
  std::vector<int> dread(realm.world->places.size());
  for (int& place : dread) place = whim.pick(realm.coop() ? 2 : 9);
  std::set<int> watched;
  for (const auto& [number, seen] : realm.knowledge[company.side].sightings) {
    // In co-op it meets those who roam on ground of its choosing, which is quicker than going
    // round.
    if (realm.coop() && !seen.reach().empty()) continue;
    // Allies at one place are one battle. Dreaded twice, they would keep a bearer dithering.
    if (seen.has_side() && (!company.relic || !watched.insert(seen.spot().to()).second)) continue;
    dread[seen.spot().to()] += seen.reach().empty() || seen.in_sight() ? 25 : 5;
    if (is_hopeless(realm, id, seen)) dread[seen.spot().to()] += 200;
    for (const int place : seen.reach()) dread[place] += seen.in_sight() ? 8 : 0;
  }
  return dread;
}

}  // namespace

Wayfinder::Wayfinder(const Realm& realm, ForceId id, Dice& whim)
    : realm_(realm), company_(*realm.company(id)) {
  const std::vector<int> dread = dread_of(realm, id, whim);
  const int speed = speed_of(realm, company_);
  ways_ = ways_from(*realm.world, company_.spot, [&](const Step& step) {
    const int cost = 10 * ((step.leagues + speed - 1) / speed) + dread[step.to];
    return knows(realm, company_.side, step.route) ? std::optional(cost) : std::nullopt;
  });
}

Wish Wayfinder::go_to(int place) const {
  const std::vector<int> path = ways_.path_to(place);
  return path.empty() ? Wish{} : Wish{DayOrder::MARCH, path.front()};
}

int Wayfinder::nearest(const std::function<bool(int)>& suits) const {
  int best = realm_.world->starts[number(company_.side)];
  for (int place = 0, cost = no_way; place < count(ways_.cost); ++place) {
    if (!suits(place) || ways_.cost[place] >= cost) continue;
    cost = ways_.cost[place];
    best = place;
  }
  return best;
}

std::optional<Wish> Wayfinder::recover() const {
  if (const auto dead = std::ranges::find_if(company_.heroes, &Companion::dead);
      dead != company_.heroes.end()) {
    const Money fee = realm_.rules().prices.raising * level_of(*realm_.content, dead->hero);
    const auto raises = [&](int place) {
      const bool has_priest = std::ranges::count(realm_.place(place).fixtures,
                                                 wire::Fixture::PRIEST, &Fixture::kind) > 0;
      return realm_.place(place).site->temple ||
             (has_priest && company_.spot != Spot{place} && !check_wealth(company_, fee));
    };
    return go_to(nearest(raises));
  }
  return is_worn(realm_, company_) ? std::optional(Wish{}) : std::nullopt;
}

bool is_worn(const Realm& realm, const Company& company) {
  int health = 0;
  int wounds = 0;
  int spent = 0;
  for (const Companion& one : company.heroes) {
    if (one.dead) return true;
    health += figures_of(*realm.content, one.hero).max_health;
    wounds += one.wounds;
    for (const int slots : one.spent) spent += slots;
  }
  // A posted levy mends by itself.
  for (const Soldier& man : realm.station ? std::vector<Soldier>() : company.levy) {
    health += realm.content->phalanx.health;
    wounds += man.wounds;
  }
  return 4 * wounds > health || spent > 3;
}

}  // namespace othismos::campaign
