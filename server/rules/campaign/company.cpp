#include "server/rules/campaign/company.h"

#include <fmt/format.h>

#include "server/rules/campaign/death.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"

namespace othismos::campaign {
namespace {

// The usual party first, so that allies get different heroes.
Hero stand_in(const Realm& realm, Side side, int index) {
  std::vector<const ReadyMade*> all = realm.content->rules.default_party;
  for (const auto& [id, ready] : realm.content->heroes) {
    if (!has(all, &ready)) all.push_back(&ready);
  }
  return all[index % count(all)]->hero_for(side);
}

bool find_route(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  const Company& company = *realm.company(id);
  for (const Step& step : steps_from(*realm.world, company.spot)) {
    const int dealt = realm.world->routes[step.route].dealt;
    if (knows(realm, company.side, step.route) ||
        realm.deal(Deal::route, step.route).die(100) > dealt)
      continue;
    realm.knowledge[company.side].routes.push_back(step.route);
    play.tell_of(id, Cue::FOUND, "finds a hidden way to " + realm.place(step.to).name);
    return true;
  }
  return false;
}

bool find_treasure(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  if (has(realm.searched, company.spot.place)) return false;
  realm.searched.push_back(company.spot.place);
  Hero& finder = std::ranges::min_element(company.heroes, {}, [](const Companion& one) {
                   return std::pair(one.dead, one.hero.bag.size());
                 })->hero;
  const Money gold = worth(play.dice.roll(realm.rules().find_gold), Coin::gold);
  finder.purse.receive(gold);
  std::string found = describe(gold);
  const auto& finds = realm.world->finds;
  if (!finds.empty() && !check_room(*realm.content, finder)) {
    finder.bag.push_back(finds[play.dice.pick(count(finds))]);
    found += " and " + finder.bag.back()->name;
  }
  play.tell_of(id, Cue::FOUND, "finds " + found);
  return true;
}

}  // namespace

void found_company(const Play& play, Seat seat, Side side, int allies, std::vector<Hero> own,
                   int level) {
  Realm& realm = play.realm();
  int taken = 0;
  for (const Company& ally : realm.companies) taken += ally.side == side ? count(ally.heroes) : 0;
  const ForceId id{count(realm.companies)};
  Company& company = realm.companies.emplace_back();
  company.side = side;
  company.seat = seat;
  company.deck = realm.rules().deck;
  for (int place = 0; place < realm.rules().heroes[allies - 1]; ++place) {
    Hero hero = place < count(own) ? own[place] : stand_in(realm, side, taken + place);
    if (place >= count(own) || !realm.coop()) {
      hero = at_level(*realm.content, hero, level);
      hero.purse = purse_of(realm.rules().pocket_money);
    }
    if (!realm.coop()) hero = packed_for_versus(*realm.content, hero);
    hero.id = {place + 1};
    company.heroes.push_back({hero});
  }
  realm.pursuers.emplace_back();
  company.came_from = realm.world->starts[number(side)];
  arrive(realm, id, company.came_from, std::nullopt);
}

void rest(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const bool temple = !company.spot.route && realm.site(company.spot).temple;
  const int percent = temple ? 100 : realm.rules().rest_percent;
  company.rested = true;
  for (Companion& one : company.heroes) {
    if (one.dead && temple) win_back(play, id, one);
    if (one.dead) continue;
    one.wounds = std::max(
        0, one.wounds - percent_of(figures_of(*realm.content, one.hero).max_health, percent));
    one.spent = {};
  }
  tend_levy(realm, company, temple);
}

void wander(const Play& play, ForceId id) {
  if (play.realm().company(id)->spot.route || find_route(play, id)) return;
  const wire::Check luck = play.dice.at_most(play.realm().rules().find_percent, 100);
  if (!luck.passed() || !find_treasure(play, id)) play.tell_of(id, Cue::NEWS, "finds nothing");
  *play.cues.back().mutable_campaign()->mutable_check() = luck;
}

void tempt_the_wild(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  const Spot spot = realm.company(id)->spot;
  const Breed* wild = spot.route ? nullptr : realm.place(spot.place).wild;
  // Allies who are together wake it once at most: the first of them rolls.
  if (!wild || std::ranges::min(realm.together_with(id)) != id) return;
  const wire::Check check = play.dice.at_most(realm.rules().wild_percent, 100);
  *play.tell_of(id, Cue::NEWS, check.passed() ? "has woken something" : "passes unnoticed")
       .mutable_check() = check;
  if (!check.passed()) return;
  realm.pursuer(realm.shadow_of(id)) = {{spot, spot.place, spot.place, 100}, wild, realm.day};
}

int least_level(const Realm& realm, const Company& company) {
  int level = top_level;
  for (const Companion& one : company.heroes)
    level = std::min(level, level_of(*realm.content, one.hero));
  return level;
}

Verdict check_welcome(const Company& company, const ReadyMade& newcomer) {
  if (count(company.heroes) >= largest_party)
    return refuse(Refusal::FULL, "The company has no room for {}.", newcomer.name);
  if (std::ranges::any_of(company.heroes,
                          [&](auto& one) { return one.hero.name == newcomer.name; }))
    return refuse(Refusal::FULL, "{} is with you already.", newcomer.name);
  return {};
}

void welcome(const Realm& realm, Company& company, const ReadyMade& newcomer) {
  Hero hero = at_level(*realm.content, newcomer.hero, least_level(realm, company));
  for (const Companion& one : company.heroes) hero.id = std::max(hero.id, one.hero.id);
  ++hero.id.value;
  company.heroes.push_back({hero});
}

Levels levels_in(const Realm& realm) {
  Levels levels;
  for (int index = 0; index < count(realm.companies); ++index) {
    for (const Companion& one : realm.companies[index].heroes)
      levels[{index, one.hero.id.value}] = level_of(*realm.content, one.hero);
  }
  return levels;
}

void tell_of_new_levels(const Play& play, const Levels& before) {
  const Realm& realm = play.realm();
  for (int index = 0; index < count(realm.companies); ++index) {
    std::vector<std::string> risen;
    for (const Companion& one : realm.companies[index].heroes) {
      const int level = level_of(*realm.content, one.hero);
      const auto was = before.find({index, one.hero.id.value});
      if (was != before.end() && was->second < level)
        risen.push_back(fmt::format("{} {}", one.hero.name, level));
    }
    const char* advice = realm.content->talents.empty() ? "" : " A talent can be chosen in camp.";
    if (!risen.empty())
      play.tell(Cue::NEWS, realm.companies[index].side,
                fmt::format("A new level: {}.{}", fmt::join(risen, ", "), advice))
          .set_force(index);
  }
}

}  // namespace othismos::campaign
