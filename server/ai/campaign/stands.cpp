#include "server/ai/campaign/stands.h"

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/prospects.h"

namespace othismos::campaign {
namespace {

// In points of the odds.
constexpr int cost_of_a_day = 6;
constexpr int no_fear_from = 85;
constexpr int worth_standing_from = 20;

}  // namespace

std::optional<int> choose_stand(const Realm& realm, ForceId company, int next, int goal) {
  const Company& own = *realm.company(company);
  const Ways journeys = journeys_of(realm, own);
  for (const Chase& chase : chases_of(realm, company)) {
    const int margin =
        chase.day_at(next).value_or(never) - realm.day - std::max(1, journeys.cost[next]);
    if (margin > 0 || chase.odds({next}, Plight::marching) >= no_fear_from) continue;
    const std::vector<int> refuges = chase.refuges(journeys);
    if (refuges.empty()) return std::nullopt;
    const auto odds_at = [&](int place) { return chase.odds({place}, Plight::standing); };
    const int best = std::ranges::max(refuges, {}, [&](int place) {
      const int days_to_goal = leagues_between(*realm.world, place, goal) / realm.rules().speed;
      return odds_at(place) - cost_of_a_day * (chase.day_at(place).value() + days_to_goal);
    });
    // With no good ground near, it runs for as long as it can.
    if (odds_at(best) >= worth_standing_from || margin < 0) return best;
  }
  return std::nullopt;
}

bool is_hopeless(const Realm& realm, ForceId company, const wire::Force& seen) {
  constexpr int least_hope = 10;
  if (!seen.reach().empty() || seen.kind().empty()) return false;
  return Chase(realm, company, seen).odds({seen.spot().to()}, Plight::attacking) < least_hope;
}

bool risks_being_caught(const Realm& realm, ForceId company, int next) {
  const auto& sightings = realm.knowledge[realm.company(company)->side].sightings;
  return std::ranges::any_of(sightings, [&](const auto& entry) {
    const wire::Force& seen = entry.second;
    const bool near = seen.spot().to() == next || (seen.halts() == 0 && has(seen.reach(), next));
    return seen.in_sight() && !seen.reach().empty() && near && !seen.has_hunts() &&
           Chase(realm, company, seen).odds({next}, Plight::marching) < no_fear_from;
  });
}

bool is_worth_fighting(const Realm& realm, ForceId company, const Breed& foe) {
  wire::Force seen;
  seen.set_kind(foe.id);
  add_ids(band_of(realm, {.breed = &foe}), *seen.mutable_band());
  return Chase(realm, company, seen).odds(realm.body(company).spot, Plight::attacking) >=
         no_fear_from;
}

bool must_run(const Realm& realm, ForceId company) {
  const Company& own = *realm.company(company);
  return std::ranges::any_of(chases_of(realm, company), [&](const Chase& chase) {
    return chase.day_at(own.bound_for) <= realm.day + 1 &&
           chase.odds(own.spot, Plight::standing) < worth_standing_from;
  });
}

}  // namespace othismos::campaign
