#include "server/rules/campaign/line.h"

#include <fmt/core.h>

#include <span>

#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/war.h"
#include "server/rules/phalanx/muster.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

int levy_of(const Realm& realm, const Forces& forces) {
  if (const Breed* breed = realm.breed_in(forces)) return breed->levy;
  int men = 0;
  for (const ForceId id : forces) men += count(realm.company(id)->levy);
  return men;
}

int morale_lent_by(const Realm& realm, const Company& company) {
  const auto alive = static_cast<int>(std::ranges::count(company.heroes, false, &Companion::dead));
  return alive / realm.rules().heroes_per_morale +
         reaction_to(realm, company) / realm.rules().charisma_per_morale;
}

bool is_hero(const Realm& realm, const phalanx::Man& man) {
  return has(man.who->traits, realm.rules().war.hero);
}

// How many of each ally's men there is room for. The rest stay with the baggage.
std::vector<int> shares_of(const Realm& realm, const Forces& forces, int heroes) {
  int room = std::max(0, realm.content->phalanx.full_levy() - heroes);
  std::vector<int> shares;
  for (const ForceId id : forces) {
    shares.push_back(std::min(room, count(realm.company(id)->levy)));
    room -= shares.back();
  }
  return shares;
}

void enrol_all(phalanx::State& state, Side side, std::vector<Soldier> levy, int spirit) {
  const int first = count(state.men);
  for (Soldier& soldier : levy) {
    soldier.who.side = side;
    for (phalanx::Tie& tie : soldier.who.ties) tie.to.value += first;
    phalanx::Man& man = enrol(state, soldier.who);
    man.health -= soldier.wounds;
    man.injuries = soldier.injuries;
    man.spirit = spirit;
  }
}

std::vector<Soldier> muster_army(const Play& play, const Pursuer& pursuer) {
  const Realm& realm = play.realm();
  const auto [levy, drill] = army_of(pursuer);
  std::vector<phalanx::Character> men;
  phalanx::add_recruits(*realm.content, Side::second, levy, men, play.dice);
  std::vector<Soldier> army;
  for (phalanx::Character& man : men) {
    const int training = man.training + drill + realm.rules().followers[realm.difficulty];
    man.training = std::clamp(training, 0, phalanx::best_training);
    // An army that keeps coming back goes on hardening when drill can do no more.
    if (pursuer.defeats > 0) man.talent += std::max(0, training - phalanx::best_training);
    man.art = pursuer.breed->hoplite_art;
    army.push_back({man});
  }
  return army;
}

std::vector<Soldier> heroes_in_line(const Realm& realm, const Engagement& engagement, Side side) {
  const War& war = realm.rules().war;
  std::vector<Soldier> heroes;
  for (const ForceId id : engagement.forces[side]) {
    if (!war.hero || !realm.coop() || realm.body(id).spot != engagement.spot) continue;
    for (const Companion& one : realm.company(id)->heroes) {
      if (one.dead || count(heroes) == phalanx::widest_ground) continue;
      const Figures figures = figures_of(*realm.content, one.hero);
      const int wounds = realm.content->phalanx.health *
                         std::min(one.wounds, figures.max_health - 1) / figures.max_health;
      heroes.push_back({{one.hero.name,
                         side,
                         war.hero_talent + figures.level / 3,
                         phalanx::best_training,
                         {war.hero}},
                        wounds});
      if (const std::string* art = find(war.hero_art, one.hero.looks.body()))
        heroes.back().who.art = *art;
    }
  }
  return heroes;
}

void enrol_companies(const Realm& realm, const Engagement& engagement, Side side,
                     phalanx::State& state) {
  const Forces& forces = engagement.forces[side];
  const std::vector<Soldier> heroes = heroes_in_line(realm, engagement, side);
  const std::vector<int> shares = shares_of(realm, forces, count(heroes));
  for (int index = 0; index < count(forces); ++index) {
    const Company& company = *realm.company(forces[index]);
    std::vector<Soldier> levy = company.levy;
    discharge(levy, [&](int man) { return man >= shares[index]; });
    state.walls[side].seats.push_back(company.seat);
    enrol_all(state, side, levy,
              company.spot == engagement.spot ? morale_lent_by(realm, company) : 0);
  }
  enrol_all(state, side, heroes, 0);
}

void honour(const Play& play, ForceId id, phalanx::Character& who, const War::Honour& earned) {
  if (!earned.trait || has(who.traits, earned.trait)) return;
  who.traits.push_back(earned.trait);
  who = *with_perks(who);
  const std::string was = who.name;
  // A man has one byname.
  if (was.find(' ') == std::string::npos)
    who.name += " " + earned.names[play.dice.pick(count(earned.names))];
  play.tell(Cue::NEWS, play.realm().faction(id),
            fmt::format("{} is {} from now on{}.", was, earned.trait->name,
                        was == who.name ? "" : ", and they call him " + who.name))
      .set_force(id.value);
}

void reward(const Play& play, ForceId id, std::span<const phalanx::Man> men, bool won) {
  const War& war = play.realm().rules().war;
  std::vector<Soldier>& levy = play.realm().company(id)->levy;
  const auto who = [&](auto man) -> phalanx::Character& { return levy[man - men.begin()].who; };
  const auto slayer = std::ranges::max_element(men, {}, &phalanx::Man::damage_dealt);
  if (won) who(slayer).training = std::min(who(slayer).training + 1, phalanx::best_training);
  if (slayer->health > 0 && slayer->damage_dealt > 0) honour(play, id, who(slayer), war.slayer);
  const auto survivor = std::ranges::min_element(
      men, {}, [](const phalanx::Man& man) { return std::pair(!man.standing(), man.health); });
  if (survivor->standing() && 2 * survivor->health < play.realm().content->phalanx.health)
    honour(play, id, who(survivor), war.survivor);
  const auto runner = std::ranges::find(men, wire::Hoplite::FLED, &phalanx::Man::status);
  if (runner != men.end()) honour(play, id, who(runner), war.runner);
}

void bring_back_heroes(Realm& realm, const Forces& forces, const Spot& spot,
                       std::span<const phalanx::Man> men) {
  auto man = men.begin();
  for (const ForceId id : forces) {
    // Its levy fights without it, and an ally may have a hero of the same name.
    if (realm.body(id).spot != spot) continue;
    for (Companion& one : realm.company(id)->heroes) {
      if (man == men.end() || one.dead || one.hero.name != man->who->name) continue;
      const int full = figures_of(*realm.content, one.hero).max_health;
      one.dead = man->health == 0;
      one.wounds =
          std::max(one.wounds, full - (full * man->health - 1) / realm.content->phalanx.health - 1);
      ++man;
    }
  }
}

}  // namespace

bool calls_for_phalanx(const Realm& realm, const Engagement& engagement) {
  const int least = engagement.breed ? 1 : realm.rules().phalanx_levy;
  return levies_are_at(realm, engagement.spot) &&
         std::ranges::all_of(engagement.forces.values,
                             [&](auto& forces) { return levy_of(realm, forces) >= least; });
}

phalanx::State field_phalanx(const Play& play, const Engagement& engagement) {
  const Realm& realm = play.realm();
  phalanx::State state =
      phalanx::empty_ground(*realm.content, *realm.site(engagement.spot).ground, {});
  for (const Side side : both_sides) {
    const Forces& forces = engagement.forces[side];
    if (realm.breed_in(forces)) {
      state.walls[side].seats.push_back(realm.world_seat);
      enrol_all(state, side, muster_army(play, realm.pursuer(forces.front())), 0);
    } else {
      enrol_companies(realm, engagement, side, state);
    }
  }
  take_the_field(state, play.dice);
  return state;
}

void leave_the_line(const Play& play, const Engagement& engagement, const phalanx::State& state) {
  Realm& realm = play.realm();
  auto next = state.men.begin();
  for (const Side side : both_sides) {
    const Forces& forces = engagement.forces[side];
    if (realm.breed_in(forces)) continue;
    const auto heroes = static_cast<int>(std::ranges::count_if(
        state.men, [&](auto& man) { return man.side() == side && is_hero(realm, man); }));
    const std::vector<int> shares = shares_of(realm, forces, heroes);
    for (int index = 0; index < count(forces); ++index) {
      std::vector<Soldier>& levy = realm.company(forces[index])->levy;
      const std::span men(std::exchange(next, next + shares[index]), shares[index]);
      for (int man = 0; man < count(men); ++man) {
        levy[man].wounds = state.rules().health - men[man].health;
        levy[man].injuries = men[man].injuries;
      }
      if (!men.empty()) reward(play, forces[index], men, state.result.value().winner == side);
      discharge(levy, [&](int man) { return man < count(men) && men[man].health == 0; });
    }
    bring_back_heroes(realm, forces, engagement.spot,
                      {std::exchange(next, next + heroes), static_cast<std::size_t>(heroes)});
  }
}

}  // namespace othismos::campaign
