#include "server/rules/campaign/fielding.h"

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/fields.h"
#include "server/rules/campaign/line.h"
#include "server/rules/dungeon/arena.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::campaign {
namespace {

// Too many heroes share the places equally among their companies.
void bench_the_surplus(Realm& realm, const Forces& forces) {
  if (realm.breed_in(forces)) return;
  const int alive = heroes_alive(realm, forces);
  for (const ForceId id : forces) {
    int places = alive > most_heroes ? most_heroes / count(forces) : most_heroes;
    for (Companion& one : realm.company(id)->heroes) one.benched = !one.dead && places-- <= 0;
  }
}

// Those who take the field.
void for_heroes(const Realm& realm, const Forces& forces, const auto& visit) {
  if (realm.breed_in(forces)) return;
  for (const ForceId id : forces) {
    for (const Companion& one : realm.company(id)->heroes) {
      if (!one.dead && !one.benched) visit(*realm.company(id), one);
    }
  }
}

// With a field drawn for it, if it is against a pursuer and the site has one.
skirmish::Setup setup_for(Realm& realm, const Engagement& engagement) {
  const Breed* breed = realm.breed_in(engagement.forces[Side::second]);
  skirmish::Setup setup{.content = realm.content,
                        .map = &realm.map(engagement.spot),
                        .monsters = breed != nullptr,
                        .experience_percent = realm.rules().experience_percent};
  if (!breed) return setup;
  if (const auto& quarrel = realm.pursuer(engagement.forces[Side::second].front()).quarrel;
      quarrel && quarrel->feature) {
    const Delve& delve = *realm.below(engagement.spot);
    setup.map = delve.dungeon->map;
    setup.script = script_for(realm, *breed, Plight::attacking);
    setup.field.emplace(arena_of(realm.rules().delving, delve, *quarrel->feature, setup.script));
    return setup;
  }
  const Map* kind = field_for(realm, engagement.spot);
  if (!kind) return setup;
  const Body& company = realm.body(engagement.forces[Side::first].front());
  const Body& enemy = realm.body(engagement.forces[Side::second].front());
  Approach approach{.plight = plight_in(realm, engagement),
                    .from_behind = enemy.came_from == company.came_from};
  approach.road = approach.plight == Plight::attacking ? company.came_from : enemy.came_from;
  for_heroes(realm, engagement.forces[Side::first], [&](auto&, auto&) { ++approach.heroes; });
  setup.map = kind;
  setup.script = script_for(realm, *breed, approach.plight);
  setup.field.emplace(draw_field(realm, engagement.spot, approach, setup.script));
  const bool lies_in_wait =
      approach.plight == Plight::standing || (setup.script && setup.script->ambush);
  setup.works = lies_in_wait && realm.rules().works.trap;
  return setup;
}

void add_lasting(skirmish::Unit& unit, const Condition* condition) {
  if (condition) unit.afflictions.push_back({condition, skirmish::lasting});
}

void field_pursuer(const Realm& realm, const Engagement& engagement, skirmish::State& state) {
  const Pursuer& pursuer = realm.pursuer(engagement.forces[Side::second].front());
  const Forces& companies = engagement.forces[Side::first];
  const Condition* boldness = boldness_against(realm, companies);
  const Company& company = *realm.company(companies.front());
  field_ward(state, company.seat);
  const Band band = band_against(realm, band_of(realm, pursuer), companies);
  for (const Creature* creature : distinct(band)) {
    for (const Condition* mood : {mood_at(realm, realm.site(engagement.spot), pursuer, *creature),
                                  temper_of(realm, *pursuer.breed), boldness}) {
      if (mood) state.setup.moods.push_back({creature, mood});
    }
  }
  const int leader = count(state.units);
  field_band(state, realm.world_seat, band, pursuer.breed->leader);
  for (const Condition* grudge : pursuer.grudges) add_lasting(state.units[leader], grudge);
  add_lasting(state.units[leader], weakness_known(realm, company.side, *pursuer.breed));
}

skirmish::State field_skirmish(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  for (const Side side : both_sides) bench_the_surplus(realm, engagement.forces[side]);
  skirmish::State state = skirmish::empty_field(setup_for(realm, engagement));
  BySide<bool> rested;
  for (const Side side : both_sides) {
    for_heroes(realm, engagement.forces[side], [&](const Company& company, const Companion& one) {
      field_companion(realm, engagement, state, side, company.seat, one);
      rested[side] = rested[side] || company.rested;
    });
  }
  if (rested[Side::first] != rested[Side::second])
    state.setup.prepared = rested[Side::first] ? Side::first : Side::second;
  // With the torch out, it is the dark that lies in wait.
  if (const Delve* delve = realm.below(engagement.spot); delve && delve->torch == 0)
    state.setup.prepared = Side::second;
  if (state.setup.works) state.setup.prepared = Side::first;
  if (state.setup.monsters) field_pursuer(realm, engagement, state);
  make_contact(skirmish::Play{state, play.dice, play.cues});
  return state;
}

void bring_back_hero(const skirmish::State& state, const skirmish::Unit& unit, Companion& one) {
  // It may have shared in an ally's victory meanwhile.
  const int before = one.hero.experience;
  one.hero = hero_after(state, unit);
  one.hero.experience += before - unit.hero()->experience;
  one.dead = unit.status == wire::Unit::FALLEN;
  one.wounds = unit.figures().max_health - unit.health;
  std::ranges::transform(unit.figures().slots, unit.slots, one.spent.begin(), std::minus{});
}

// A side's heroes took the field in the order of its companies, though not all of them did.
void leave_the_skirmish(Realm& realm, const Engagement& engagement, const skirmish::State& state) {
  for (const Side side : both_sides) {
    if (realm.breed_in(engagement.forces[side])) continue;
    const auto next_from = [&](auto unit) {
      return std::find_if(unit, state.units.end(),
                          [&](auto& one) { return one.hero() && one.side() == side; });
    };
    auto unit = next_from(state.units.begin());
    for (const ForceId id : engagement.forces[side]) {
      for (Companion& one : realm.company(id)->heroes) {
        if (std::exchange(one.benched, false) || one.dead || unit == state.units.end()) continue;
        // A battle stored in database 1 marks nobody as benched.
        if (unit->hero()->id != one.hero.id || unit->hero()->name != one.hero.name) continue;
        bring_back_hero(state, *unit, one);
        unit = next_from(unit + 1);
      }
    }
  }
}

}  // namespace

Plight plight_in(const Realm& realm, const Engagement& engagement) {
  const Pursuer& pursuer = realm.pursuer(engagement.forces[Side::second].front());
  if (pursuer.breed->speed == 0 || pursuer.quarrel) return Plight::attacking;
  const bool waited = std::ranges::any_of(engagement.forces[Side::first], [&](ForceId id) {
    const Company& company = *realm.company(id);
    return company.rested && !company.wiped_out();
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

skirmish::Unit& field_companion(const Realm& realm, const Engagement& engagement,
                                skirmish::State& state, Side side, Seat seat,
                                const Companion& one) {
  field_hero(state, side, seat, one.hero);
  skirmish::Unit& unit = state.units.back();
  unit.health = std::max(1, unit.health - one.wounds);
  std::ranges::transform(unit.slots, one.spent, unit.slots.begin(),
                         [](int all, int spent) { return std::max(0, all - spent); });
  if (engagement.breed) add_lasting(unit, mood_at(realm, realm.site(engagement.spot), one.hero));
  for (const Condition* scar : one.scars) add_lasting(unit, scar);
  return unit;
}

void bring_back(const Play& play, const Engagement& engagement) {
  if (const auto* line = std::get_if<phalanx::State>(&engagement.battle))
    return leave_the_line(play, engagement, *line);
  leave_the_skirmish(play.realm(), engagement, std::get<skirmish::State>(engagement.battle));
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
