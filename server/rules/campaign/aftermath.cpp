#include "server/rules/campaign/aftermath.h"

#include <fmt/core.h>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/story/events.h"

namespace othismos::campaign {
namespace {

bool held_against(const Realm& realm, ForceId id, const Spot& spot) {
  return std::ranges::any_of(realm.forces(), [&](ForceId other) {
    return realm.faction(other) != realm.faction(id) && realm.body(other).spot == spot;
  });
}

// Back the way that it came, or else any other way; but never to where an enemy is, or came from.
std::optional<Step> way_back(const Realm& realm, ForceId id, ForceId victor) {
  const Body& body = realm.body(id);
  const Body& enemy = realm.body(victor);
  std::vector<Step> steps = steps_from(*realm.world, body.spot);
  std::erase_if(steps, [&](const Step& step) {
    const bool open = realm.company(id) ? knows(realm, realm.faction(id), step.route)
                                        : may_take(*realm.world, *realm.pursuer(id).breed,
                                                   realm.world->routes[step.route], step.to);
    const bool barred = body.spot.route ? step.to != body.came_from
                                        : enemy.arrival > 0 && step.to == enemy.came_from &&
                                              step.to != body.came_from;
    return !open || barred || held_against(realm, id, {step.to});
  });
  if (steps.empty()) return std::nullopt;
  return std::ranges::min(steps, {}, [&](const Step& step) { return step.to != body.came_from; });
}

bool fall_back(Realm& realm, ForceId id, ForceId victor) {
  const auto step = way_back(realm, id, victor);
  if (!step) return false;
  // The way that it came by is now the victor's, and no way back.
  realm.body(id).came_from = step->to;
  realm.body(id).beaten = true;
  arrive(realm, id, step->to, step->route);
  return true;
}

void return_at_temple(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const auto held = [&](int place) { return held_against(realm, id, {place}); };
  // From its own side of the victor, so that dying is no way past a guard.
  const Ways ways = ways_from(*realm.world, {company.came_from}, [&](const Step& step) {
    return knows(realm, company.side, step.route) && !held(step.to) ? std::optional(step.leagues)
                                                                    : std::nullopt;
  });
  const auto remoteness = [&](int place) {
    return std::tuple(held(place), !realm.place(place).site->temple, ways.cost[place] == no_way,
                      !has(realm.knowledge[company.side].visited, place), ways.cost[place]);
  };
  int temple = 0;
  for (int place = 1; place < count(ways.cost); ++place)
    temple = std::min(temple, place, [&](int a, int b) { return remoteness(a) < remoteness(b); });
  company.came_from = temple;
  company.beaten = true;
  company.levy.clear();
  arrive(realm, id, temple, std::nullopt);
  for (Companion& one : company.heroes) {
    one = {one.hero};
    one.hero.purse.pay(one.hero.purse.total().percent(realm.rules().ransom_percent));
  }
  play.tell_of(id, Cue::BEATEN,
               fmt::format("wakes at {}, less {}% of its coins and any levy",
                           realm.place(temple).name, realm.rules().ransom_percent));
}

void beat_company(const Play& play, ForceId id, ForceId victor) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  // A relic is not carried out of a lost battle.
  const bool alive = !company.relic && !std::ranges::all_of(company.heroes, &Companion::dead);
  if (alive && fall_back(realm, id, victor)) {
    play.tell_of(id, Cue::BEATEN,
                 "falls back to " + realm.place(company.spot.place).name + ", and loses a day");
  } else if (realm.coop()) {
    return_at_temple(play, id);
  } else {
    company.out = true;
    play.tell(Cue::BEATEN, std::nullopt, company.name() + " is defeated.");
  }
}

void win_quarrel(const Play& play, const Engagement& engagement, const Quarrel& quarrel) {
  Realm& realm = play.realm();
  const Forces& victors = engagement.forces[Side::first];
  const ForceId picker{engagement.forces[Side::second].front().value - realm.shadow_of({0}).value};
  if (quarrel.fixture)
    realm.stall_to_change({engagement.spot.place, *quarrel.fixture}).spent = true;
  if (quarrel.cause)
    realm.story(realm.company(victors.front())->side).told[quarrel.cause->id] = never;
  if (quarrel.sequel) convene(play, picker, *quarrel.sequel);
}

// Returns what each hero gets. Allies have more heroes in all, so each of theirs gets less.
int share_bounty(Realm& realm, Side side, const Breed& breed) {
  const auto companies = std::ranges::count_if(realm.companies, [&](const Company& company) {
    return company.side == side && !company.out;
  });
  const auto& percents = realm.rules().bounty_percent;
  const int bounty = percent_of(
      breed.experience, percents[std::clamp(static_cast<int>(companies), 1, count(percents)) - 1]);
  for (Company& company : realm.companies) {
    if (company.side != side) continue;
    for (Companion& one : company.heroes) one.hero.experience += one.dead ? 0 : bounty;
  }
  return bounty;
}

// To its lair for a time, or else for good. It forgets nothing that it has learnt.
void send_home(Realm& realm, ForceId id, Side witness) {
  Pursuer& pursuer = realm.pursuer(id);
  const Breed& breed = *pursuer.breed;
  const int post = id.value - most_companies;
  const bool returns = post < count(realm.world->posts) && breed.returns > 0;
  Pursuer next = returns ? in_lair(realm.world->posts[post], realm.day + breed.returns)
                         : Pursuer{.breed = &breed};
  next.grudges = pursuer.grudges;
  next.haunts = pursuer.haunts;
  pursuer = next;
  realm.knowledge[witness].sightings.erase(id.value);
}

// It leaves off for a time, or a company that has lost a day would never get clear.
void gloat(Realm& realm, const Engagement& engagement, ForceId id) {
  if (engagement.breed->hunter && engagement.breed->returns > 0) {
    send_home(realm, id, realm.company(engagement.forces[Side::first].front())->side);
  } else if (!engagement.breed->invades) {
    realm.pursuer(id).halts = realm.rules().respite;
  }
}

bool broke_out(const Engagement& engagement) {
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  return battle && battle->objective() == wire::ESCAPE &&
         battle->course.result.value().cause == wire::SkirmishResult::OBJECTIVE;
}

void beat_pursuer(const Play& play, const Engagement& engagement, ForceId id) {
  Realm& realm = play.realm();
  Pursuer& pursuer = realm.pursuer(id);
  const Breed& breed = *pursuer.breed;
  const Forces& victors = engagement.forces[Side::first];
  const bool vanguard =
      breed.levy > 0 && std::holds_alternative<skirmish::State>(engagement.battle);
  const auto quarrel = pursuer.quarrel;
  const bool roams = breed.speed > 0 && !quarrel;
  const bool decisive = winner_of(engagement) && (!vanguard || quarrel) && !broke_out(engagement);
  if (broke_out(engagement)) {
    play.tell_of(victors.front(), Cue::NEWS, "breaks away from " + breed.name);
    // They have passed each other, so its way back is the one that the company came by.
    pursuer.came_from = realm.body(victors.front()).came_from;
    pursuer.halts = realm.rules().respite;
  }
  if (!decisive && roams && fall_back(realm, id, victors.front())) return;

  if (breed.hunter && decisive) nurse_grudge(realm, engagement, pursuer);
  send_home(realm, id, realm.company(victors.front())->side);
  if (!decisive) return;
  realm.story(realm.company(victors.front())->side).beaten.insert(breed.id);
  if (quarrel) win_quarrel(play, engagement, *quarrel);
  const int bounty = share_bounty(realm, realm.company(victors.front())->side, breed);
  play.tell_of(victors.front(), Cue::NEWS,
               "has beaten " + breed.name +
                   (bounty > 0 ? fmt::format(", for {} more experience each", bounty) : ""));
}

}  // namespace

void conclude(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  if (engagement.breed) enter_in_annals(realm, engagement);
  bring_back(realm, engagement);
  const auto arrival = [&](Side side) {
    return realm.body(engagement.forces[side].front()).arrival;
  };
  // In a draw, those who came later must give way.
  const Side winner =
      winner_of(engagement)
          .value_or(arrival(Side::first) < arrival(Side::second) ? Side::first : Side::second);
  const Forces& victors = engagement.forces[winner];
  const bool quarrel =
      engagement.breed && realm.pursuer(engagement.forces[Side::second].front()).quarrel;
  // First, so that a hunter that goes home keeps nobody from the temple where it won.
  if (!realm.company(victors.front())) gloat(realm, engagement, victors.front());
  for (const ForceId id : engagement.forces[other(winner)]) {
    if (!realm.company(id)) {
      beat_pursuer(play, engagement, id);
    } else if (!realm.company(id)->out) {
      beat_company(play, id, victors.front());
    }
  }
  for (const ForceId id : victors) {
    Company* company = realm.company(id);
    if (quarrel && !company) realm.pursuer(id) = {.breed = engagement.breed};
    const Body& body = realm.body(id);
    if (company && !company->out && std::ranges::all_of(company->heroes, &Companion::dead)) {
      // Its allies have won, and carry its leader from the field alive.
      company->heroes.front().dead = false;
    }

    if (body.spot.route && body.arrival > 0 && !quarrel && !held_against(realm, id, body.spot))
      arrive(realm, id, body.bound_for, body.spot.route);
  }
}

}  // namespace othismos::campaign
