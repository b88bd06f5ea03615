#include "server/rules/campaign/fielding.h"

#include <span>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/fields.h"
#include "server/rules/phalanx/muster.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

// A condition that outlasts any battle.
constexpr int lasting = 99;

const Breed* breed_in(const Realm& realm, const Forces& forces) {
  return realm.company(forces.front()) ? nullptr : realm.pursuer(forces.front()).breed;
}

int levy_of(const Realm& realm, const Forces& forces) {
  if (const Breed* breed = breed_in(realm, forces)) return breed->levy;
  int men = 0;
  for (const ForceId id : forces) men += count(realm.company(id)->levy);
  return men;
}

bool calls_for_phalanx(const Realm& realm, const Engagement& engagement) {
  const int least =
      breed_in(realm, engagement.forces[Side::second]) ? 1 : realm.rules().phalanx_levy;
  return std::ranges::all_of(engagement.forces.values,
                             [&](auto& forces) { return levy_of(realm, forces) >= least; });
}

// Going in and coming out walk the same list, so the nth unit is the nth visited.
void for_heroes(Realm& realm, const Forces& forces, const auto& visit) {
  if (breed_in(realm, forces)) return;
  int alive = 0;
  for (const ForceId id : forces)
    alive +=
        static_cast<int>(std::ranges::count(realm.company(id)->heroes, false, &Companion::dead));
  for (const ForceId id : forces) {
    int places = alive > most_heroes ? most_heroes / count(forces) : most_heroes;
    for (Companion& one : realm.company(id)->heroes) {
      if (!one.dead && places-- > 0) visit(*realm.company(id), one);
    }
  }
}

// With a field drawn for it, if it is against a pursuer and the site has one.
skirmish::Setup setup_for(Realm& realm, const Engagement& engagement) {
  const Breed* breed = breed_in(realm, engagement.forces[Side::second]);
  skirmish::Setup setup{.content = realm.content,
                        .map = &realm.map(engagement.spot),
                        .monsters = breed != nullptr,
                        .experience_percent = realm.rules().experience_percent};
  const Map* kind = field_for(realm, engagement.spot);
  if (!breed || !kind) return setup;
  const Body& company = realm.body(engagement.forces[Side::first].front());
  const Body& enemy = realm.body(engagement.forces[Side::second].front());
  Approach approach{.plight = plight_in(realm, engagement),
                    .from_behind = enemy.came_from == company.came_from};
  approach.road = approach.plight == Plight::attacking ? company.came_from : enemy.came_from;
  for_heroes(realm, engagement.forces[Side::first], [&](auto&, auto&) { ++approach.heroes; });
  setup.map = kind;
  setup.script = script_for(realm, *breed, approach.plight);
  setup.field.emplace(draw_field(realm, engagement.spot, approach, setup.script));
  setup.works = approach.plight == Plight::standing && realm.rules().works.trap;
  return setup;
}

void set_moods(const Realm& realm, const Site& site, const Pursuer& pursuer,
               skirmish::State& state) {
  for (skirmish::Unit& unit : state.units) {
    const Condition* mood = unit.hero() ? mood_at(realm, site, *unit.hero())
                                        : mood_at(realm, site, pursuer, *unit.who->creature);
    if (mood) unit.afflictions.push_back({mood, lasting});
    if (!unit.who->leader) continue;
    for (const Condition* grudge : pursuer.grudges) unit.afflictions.push_back({grudge, lasting});
  }
}

skirmish::State field_skirmish(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  skirmish::State state = skirmish::empty_field(setup_for(realm, engagement));
  BySide<bool> rested;
  for (const Side side : both_sides) {
    for_heroes(realm, engagement.forces[side], [&](const Company& company, const Companion& one) {
      field_hero(state, side, company.seat, one.hero);
      skirmish::Unit& unit = state.units.back();
      unit.health = std::max(1, unit.health - one.wounds);
      std::ranges::transform(unit.slots, one.spent, unit.slots.begin(),
                             [](int all, int spent) { return std::max(0, all - spent); });
      rested[side] = rested[side] || company.rested;
    });
  }
  if (rested[Side::first] != rested[Side::second])
    state.setup.prepared = rested[Side::first] ? Side::first : Side::second;
  if (state.setup.monsters) {
    const Pursuer& pursuer = realm.pursuer(engagement.forces[Side::second].front());
    field_band(state, realm.world_seat,
               band_against(realm, band_of(realm, pursuer), engagement.forces[Side::first]));
    set_moods(realm, realm.site(engagement.spot), pursuer, state);
  }
  make_contact(skirmish::Play{state, play.dice, play.cues});
  return state;
}

int morale_lent_by(const Realm& realm, const Company& company) {
  const auto alive = static_cast<int>(std::ranges::count(company.heroes, false, &Companion::dead));
  return alive / realm.rules().heroes_per_morale +
         reaction_to(realm, company) / realm.rules().charisma_per_morale;
}

// How many of each ally's men there is room for. The rest stay with the baggage.
std::vector<int> shares_of(const Realm& realm, const Forces& forces) {
  int room = realm.content->phalanx.full_levy();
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

std::vector<Soldier> army_of(const Play& play, const Breed& breed) {
  const Realm& realm = play.realm();
  std::vector<phalanx::Character> men;
  phalanx::add_recruits(*realm.content, Side::second, breed.levy, men, play.dice);
  std::vector<Soldier> army;
  for (phalanx::Character& man : men) {
    man.training =
        std::clamp(man.training + breed.drill + realm.rules().followers[realm.difficulty], 0,
                   phalanx::best_training);
    army.push_back({man});
  }
  return army;
}

phalanx::State field_phalanx(const Play& play, const Engagement& engagement) {
  const Realm& realm = play.realm();
  phalanx::State state =
      phalanx::empty_ground(*realm.content, *realm.site(engagement.spot).ground, {});
  for (const Side side : both_sides) {
    const Forces& forces = engagement.forces[side];
    if (const Breed* breed = breed_in(realm, forces)) {
      state.walls[side].seats.push_back(realm.world_seat);
      enrol_all(state, side, army_of(play, *breed), 0);
      continue;
    }
    const std::vector<int> shares = shares_of(realm, forces);
    for (int index = 0; index < count(forces); ++index) {
      const Company& company = *realm.company(forces[index]);
      std::vector<Soldier> levy = company.levy;
      discharge(levy, [&](int man) { return man >= shares[index]; });
      state.walls[side].seats.push_back(company.seat);
      enrol_all(state, side, levy, morale_lent_by(realm, company));
    }
  }
  take_the_field(state, play.dice);
  return state;
}

void bring_back_from(Realm& realm, const Engagement& engagement, const skirmish::State& state) {
  auto unit = state.units.begin();
  for (const Side side : both_sides) {
    for_heroes(realm, engagement.forces[side], [&](const Company&, Companion& one) {
      // It may have shared in an ally's victory meanwhile.
      const int before = one.hero.experience;
      one.hero = hero_after(state, *unit);
      one.hero.experience += before - unit->hero()->experience;
      one.dead = unit->status == wire::Unit::FALLEN;
      one.wounds = unit->figures().max_health - unit->health;
      std::ranges::transform(unit->figures().slots, unit->slots, one.spent.begin(), std::minus{});
      ++unit;
    });
  }
}

// Those who fled come back to the camp. The man who did most in a victory has learnt something.
void bring_back_from(Realm& realm, const Engagement& engagement, const phalanx::State& state) {
  auto next = state.men.begin();
  for (const Side side : both_sides) {
    const Forces& forces = engagement.forces[side];
    if (breed_in(realm, forces)) continue;
    const std::vector<int> shares = shares_of(realm, forces);
    for (int index = 0; index < count(forces); ++index) {
      std::vector<Soldier>& levy = realm.company(forces[index])->levy;
      const std::span men(std::exchange(next, next + shares[index]), shares[index]);
      for (int man = 0; man < count(men); ++man) {
        levy[man].wounds = state.rules().health - men[man].health;
        levy[man].injuries = men[man].injuries;
      }
      if (!men.empty() && winner_of(engagement) == side) {
        int& training =
            levy[std::ranges::max_element(men, {}, &phalanx::Man::damage_dealt) - men.begin()]
                .who.training;
        training = std::min(training + 1, phalanx::best_training);
      }
      discharge(levy, [&](int man) { return man < count(men) && men[man].health == 0; });
    }
  }
}

}  // namespace

Plight plight_in(const Realm& realm, const Engagement& engagement) {
  const Pursuer& pursuer = realm.pursuer(engagement.forces[Side::second].front());
  if (pursuer.breed->speed == 0 || pursuer.quarrel) return Plight::attacking;
  const bool waited = std::ranges::any_of(engagement.forces[Side::first], [&](ForceId id) {
    const Company& company = *realm.company(id);
    return company.rested && !std::ranges::all_of(company.heroes, &Companion::dead);
  });
  return waited ? Plight::standing : Plight::marching;
}

const skirmish::Script* script_for(const Realm& realm, const Breed& breed, Plight plight) {
  return breed.scripts[plight] ? breed.scripts[plight] : realm.rules().scripts[plight];
}

void field(const Play& play, Engagement& engagement) {
  const std::size_t first = play.cues.size();
  if (calls_for_phalanx(play.realm(), engagement)) {
    engagement.battle = field_phalanx(play, engagement);
  } else {
    engagement.battle = field_skirmish(play, engagement);
  }
  claim_cues(play.cues, first, engagement);
}

void bring_back(Realm& realm, const Engagement& engagement) {
  std::visit([&](const auto& state) { bring_back_from(realm, engagement, state); },
             engagement.battle);
}

std::optional<Side> winner_of(const Engagement& engagement) {
  if (const auto* state = std::get_if<phalanx::State>(&engagement.battle))
    return state->result.value().winner;
  return std::get<skirmish::State>(engagement.battle).course.result.value().winner;
}

void claim_cues(Cues& cues, std::size_t first, const Engagement& engagement) {
  for (; first < cues.size(); ++first) cues[first].set_scope(engagement.number);
}

}  // namespace othismos::campaign
