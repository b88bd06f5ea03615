#include "server/rules/campaign/bands.h"

#include <fmt/core.h>

#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::campaign {
namespace {

constexpr int taken_in = 2;  // Of a band that joins another: its leader, and the next.

bool has_reached(const Realm& realm, const Company& company, int level) {
  int levels = 0;
  for (const Companion& one : company.heroes) levels += level_of(*realm.content, one.hero);
  return !company.out && levels >= level * count(company.heroes);
}

// By the days alone, a company that had fallen behind could never win again.
Breed::Stage stage_today(const Realm& realm, const Breed& breed) {
  Breed::Stage today{.band = breed.band, .temper = breed.temper};
  for (const Breed::Stage& stage : breed.stages) {
    const auto is_ready = [&](const Company& one) { return has_reached(realm, one, stage.level); };
    if (realm.day >= stage.day && std::ranges::any_of(realm.companies, is_ready)) today = stage;
  }
  return today;
}

const Condition* mood_of_kind(const Realm& realm, const Site& site, const std::string& kind) {
  if (has(site.suits, kind)) return realm.rules().at_home;
  return has(site.hampers, kind) ? realm.rules().ill_at_ease : nullptr;
}

bool would_join(const Realm& realm, const Pursuer& one) {
  return one.wakes <= realm.day && one.breed->joins && one.quarry;
}

void take_in(const Play& play, Pursuer& host, int post) {
  Realm& realm = play.realm();
  Pursuer& guest = realm.pursuers[post];
  const Breed& breed = *guest.breed;
  host.joined.push_back(&breed);
  host.joined.insert(host.joined.end(), guest.joined.begin(), guest.joined.end());
  guest = in_lair(realm.world->posts[post], breed.returns > 0 ? realm.day + breed.returns : never);
  for (const Side side : both_sides) {
    if (host.spot.route || !has(in_sight_of(realm, side), host.spot.place)) continue;
    realm.knowledge[side].sightings.erase(most_companies + post);
    play.tell(Cue::NEWS, side,
              fmt::format("{} and {} have joined forces at {}.", host.breed->name, breed.name,
                          realm.place(host.spot.place).name));
  }
}

}  // namespace

Band band_of(const Realm& realm, const Pursuer& pursuer) {
  Band band = stage_today(realm, *pursuer.breed).band;
  for (const Breed* guest : pursuer.joined) {
    const Band theirs = stage_today(realm, *guest).band;
    band.insert(band.begin() + 1, theirs.begin(),
                theirs.begin() + std::min(taken_in, count(theirs)));
  }
  return band;
}

const Condition* temper_of(const Realm& realm, const Breed& breed) {
  return stage_today(realm, breed).temper;
}

Band band_against(const Realm& realm, const Band& band, const Forces& companies) {
  int heroes = 0;
  for (const ForceId id : companies) heroes += count(realm.company(id)->heroes);
  return skirmish::band_for(band, std::min(heroes, most_heroes),
                            realm.rules().followers[realm.difficulty]);
}

int heroes_alive(const Realm& realm, const Forces& companies) {
  int alive = 0;
  for (const ForceId id : companies)
    alive +=
        static_cast<int>(std::ranges::count(realm.company(id)->heroes, false, &Companion::dead));
  return alive;
}

const Condition* boldness_against(const Realm& realm, const Forces& companies) {
  const auto& grades = realm.rules().against_many;
  const int more = heroes_alive(realm, companies) - realm.rules().heroes[0];
  if (more <= 0 || count(companies) == 1 || grades.empty()) return nullptr;
  return grades[std::min((more - 1) / 2, count(grades) - 1)];
}

const Condition* mood_at(const Realm& realm, const Site& site, const Pursuer& pursuer,
                         const Creature& creature) {
  return has(pursuer.haunts, &site) ? realm.rules().at_home
                                    : mood_of_kind(realm, site, creature.id);
}

const Condition* mood_at(const Realm& realm, const Site& site, const Hero& hero) {
  const Condition* own = mood_of_kind(realm, site, realm.content->class_of(hero).id);
  return own ? own : mood_of_kind(realm, site, base_class_names.at(hero.hero_class));
}

const Condition* weakness_known(const Realm& realm, Side side, const Breed& breed) {
  return realm.story(side).flags.contains(breed.weakness_flag) ? breed.weakness : nullptr;
}

void merge_bands(const Play& play) {
  Realm& realm = play.realm();
  const int posts = count(realm.world->posts);
  for (int one = 0; one < posts; ++one) {
    for (int other = 0; other < posts; ++other) {
      Pursuer& host = realm.pursuers[one];
      const Pursuer& guest = realm.pursuers[other];
      if (one != other && would_join(realm, host) && would_join(realm, guest) &&
          host.spot == guest.spot && !guest.breed->hunter)
        take_in(play, host, other);
    }
  }
}

void nurse_grudge(const Realm& realm, const Engagement& engagement, Pursuer& hunter) {
  const Site* site = &realm.site(engagement.spot);
  if (!has(hunter.haunts, site)) hunter.haunts.push_back(site);
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  if (!battle) return;
  std::map<const Condition*, int> hurts;
  for (const skirmish::Unit& unit : battle->units) {
    if (unit.hero() && hunter.breed->grudges.contains(unit.hero()->hero_class))
      hurts[hunter.breed->grudges.at(unit.hero()->hero_class)] += unit.damage_dealt;
  }
  const Condition* worst = nullptr;
  for (const auto& [base, grudge] : hunter.breed->grudges) {
    if (!has(hunter.grudges, grudge) && hurts[grudge] > hurts[worst]) worst = grudge;
  }
  if (worst) hunter.grudges.push_back(worst);
}

}  // namespace othismos::campaign
