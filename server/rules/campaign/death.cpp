#include "server/rules/campaign/death.h"

#include <fmt/core.h>

#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

// A wayside priest will do, where rest has its price too.
bool wakes_the_dead(const Realm& realm, int place) {
  const auto& fixtures = realm.place(place).fixtures;
  return realm.place(place).site->temple ||
         (realm.rules().temple_percent > 0 &&
          std::ranges::count(fixtures, wire::Fixture::PRIEST, &Fixture::kind) > 0);
}

int waking_place(const Realm& realm, ForceId id) {
  const Company& company = *realm.company(id);
  const auto held = [&](int place) { return held_against(realm, id, {place}); };
  const int home = realm.world->starts[number(company.side)];
  if (realm.goal == wire::CampaignOptions::CONQUEST && !held(home)) return home;
  // From its own side of the victor, so that dying is no way past a guard.
  const Ways ways = ways_from(*realm.world, {company.came_from}, [&](const Step& step) {
    return knows(realm, company.side, step.route) && !held(step.to) ? std::optional(step.leagues)
                                                                    : std::nullopt;
  });
  const auto remoteness = [&](int place) {
    return std::tuple(held(place), !wakes_the_dead(realm, place), ways.cost[place] == no_way,
                      realm.coop() && !has(realm.knowledge[company.side].visited, place),
                      ways.cost[place]);
  };
  int temple = 0;
  for (int place = 1; place < count(ways.cost); ++place)
    temple = std::min(temple, place, [&](int a, int b) { return remoteness(a) < remoteness(b); });
  return temple;
}

void wake_at_temple(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  const Tunables& rules = realm.rules();
  Company& company = *realm.company(id);
  company.came_from = waking_place(realm, id);
  company.beaten = true;
  if (!realm.station) company.levy.clear();
  arrive(realm, id, company.came_from, std::nullopt);
  for (Companion& one : company.heroes) {
    one = {.hero = one.hero, .scars = one.scars};
    one.hero.purse.pay(one.hero.purse.total().percent(rules.ransom_percent));
  }
  play.tell_of(
      id, Cue::BEATEN,
      fmt::format("wakes at {}, less {}% of its coins{}{}", realm.place(company.came_from).name,
                  rules.ransom_percent, realm.station ? "" : " and any levy",
                  company.laid_up > 0
                      ? fmt::format(", and needs {} days to gather itself", company.laid_up + 1)
                      : ""));
  if (realm.goal != wire::CampaignOptions::CONQUEST) return;
  const auto allies = std::ranges::count(realm.companies, company.side, &Company::side);
  recruit(play, id, rules.conquest_levy / static_cast<int>(allies));
}

bool has_an_ally(const Realm& realm, const Company& company) {
  return std::ranges::any_of(realm.companies,
                             [&](const Company& one) { return !one.out && &one != &company; });
}

}  // namespace

bool held_against(const Realm& realm, ForceId id, const Spot& spot) {
  return std::ranges::any_of(realm.forces(), [&](ForceId other) {
    return realm.faction(other) != realm.faction(id) && realm.body(other).spot == spot;
  });
}

void scar(const Play& play, ForceId id, Companion& fallen) {
  const Realm& realm = play.realm();
  std::vector<const Condition*> fresh = realm.rules().scars;
  std::erase_if(fresh, [&](const Condition* one) { return has(fallen.scars, one); });
  const int most = realm.rules().most_scars;
  if (fresh.empty() || (most > 0 && count(fallen.scars) >= most) || !realm.coop() ||
      realm.final_deaths)
    return;
  fallen.scars.push_back(fresh[play.dice.pick(count(fresh))]);
  play.tell(Cue::NEWS, realm.faction(id),
            fmt::format("{} has fallen, and will bear a scar: {}.", fallen.hero.name,
                        fallen.scars.back()->name))
      .set_force(id.value);
}

void mourn(const Play& play, ForceId id, int hero) {
  Realm& realm = play.realm();
  const Companion* one = realm.company(id)->hero(hero);
  if (!one || !one->dead || realm.company(id)->out) return;
  play.tell(Cue::NEWS, realm.faction(id),
            one->hero.name + " is dead, until the company rests at a temple or pays a priest.")
      .set_force(id.value);
}

void win_back(const Play& play, ForceId id, Companion& fallen) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const Money price = realm.rules().prices.raising * level_of(*realm.content, fallen.hero);
  const Money fee =
      std::min(price.percent(realm.rules().temple_percent), coins_of(company).total());
  pay(company, fee);
  fallen.dead = false;
  play.tell_of(id, Cue::NEWS,
               "wins back " + fallen.hero.name + " from the dead" +
                   (fee > Money{} ? ", for " + describe(fee) : ""));
}

void bury(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  if (!realm.final_deaths) return;
  Hero& heir = std::ranges::find(company.heroes, false, &Companion::dead)->hero;
  for (const Companion& one : company.heroes) {
    if (!one.dead) continue;
    heir.purse.receive(one.hero.purse.total());
    for (const Ware* ware : one.hero.bag) {
      if (owns(one.hero, *ware)) heir.bag.push_back(ware);
    }
    play.tell_of(id, Cue::NEWS, "buries " + one.hero.name);
    realm.story(company.side)
        .remember(
            fmt::format("{} lies near {}.", one.hero.name, realm.place(company.bound_for).name));
  }
  std::erase_if(company.heroes, std::mem_fn(&Companion::dead));
}

void rout(const Play& play, ForceId id, bool on_the_march) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const bool perishes = realm.final_deaths && company.wiped_out();
  if (realm.coop() ? perishes && !has_an_ally(realm, company)
                   : realm.rules().rivalry.return_days == 0) {
    company.out = true;
    play.tell(Cue::BEATEN, std::nullopt, company.name() + " is defeated.");
    return;
  }
  // While an ally stands, one hero is left for dead, and is not.
  if (perishes) company.heroes.front().dead = false;
  bury(play, id);
  const Tunables& rules = realm.rules();
  // The short campaign loses the same share of its days.
  const int convalescence = rules.convalescence * realm.last_day() / realm.world->days;
  company.laid_up = !realm.coop()  ? rules.rivalry.return_days - 1
                    : on_the_march ? convalescence
                                   : 0;
  wake_at_temple(play, id);
}

}  // namespace othismos::campaign
