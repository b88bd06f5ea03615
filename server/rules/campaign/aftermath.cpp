#include "server/rules/campaign/aftermath.h"

#include <fmt/core.h>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/death.h"
#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/campaign/war.h"
#include "server/rules/skirmish/errands.h"
#include "server/rules/story/events.h"
#include "server/rules/story/quests.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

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

void beat_company(const Play& play, ForceId id, ForceId victor, bool on_the_march) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  if (company.relic && realm.rules().rivalry.return_days > 0 && realm.company(victor) &&
      !realm.company(victor)->out) {
    std::swap(company.relic, realm.company(victor)->relic);
    realm.days_held = 0;
    play.tell(Cue::NEWS, std::nullopt, realm.name(victor) + " has seized the relic.");
  }
  // A relic is not carried out of a lost battle.
  if (company.relic || company.wiped_out() || !fall_back(realm, id, victor))
    return rout(play, id, on_the_march);
  play.tell_of(id, Cue::BEATEN,
               "falls back to " + realm.place(company.spot.place).name + ", and loses a day");
  bury(play, id);
}

void win_quarrel(const Play& play, const Engagement& engagement, const Quarrel& quarrel) {
  Realm& realm = play.realm();
  const Forces& victors = engagement.forces[Side::first];
  const ForceId picker{engagement.forces[Side::second].front().value - realm.shadow_of({0}).value};
  if (quarrel.fixture)
    realm.stall_to_change({engagement.spot.place, *quarrel.fixture}).spent = true;
  // A lent hero may have won it after the company has conceded, and so left the dungeon.
  if (Delve* delve = realm.below(engagement.spot); delve && quarrel.feature)
    delve->note_beaten(*quarrel.feature);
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
  next.defeats = pursuer.defeats;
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
  return battle && battle->objective() == wire::ESCAPE && !on_errand(*battle) &&
         battle->course.result.value().cause == wire::SkirmishResult::OBJECTIVE;
}

void take_spoils(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  const Breed& breed = *engagement.breed;
  const ForceId id = engagement.forces[Side::first].front();
  Company& company = *realm.company(id);
  Story& story = realm.story(company.side);
  const int bounty = share_bounty(realm, company.side, breed);
  play.tell_of(id, Cue::NEWS,
               "has beaten " + breed.name +
                   (bounty > 0 ? fmt::format(", for {} more experience each", bounty) : ""));
  if (story.beaten.insert(breed.id).second && breed.relic) {
    const std::string& bearer = entrust(*realm.content, company, *breed.relic).name;
    play.tell_of(id, Cue::NEWS,
                 fmt::format("takes a relic: {} carries {}", bearer, breed.relic->name));
    story.remember(fmt::format("Near {} you beat {}, and carried off {}.",
                               realm.place(company.bound_for).name, breed.name, breed.relic->name));
  }
  if (!breed.invades || !realm.station) return;
  story.remember(fmt::format("On day {} your levy held {}.", realm.day,
                             realm.place(engagement.spot.place).name));
  if (std::ranges::none_of(open_steps(realm, company.side), [](auto step) { return step->war; }))
    play.tell(Cue::NEWS, company.side, "That only buys time. Your leads must still be followed.");
  raise_militia(play);
}

bool at_station(const Realm& realm, const Engagement& engagement) {
  return realm.station && std::holds_alternative<phalanx::State>(engagement.battle);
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
  if (decisive) ++pursuer.defeats;
  send_home(realm, id, realm.company(victors.front())->side);
  if (!decisive) return;
  take_spoils(play, engagement);
  if (quarrel) win_quarrel(play, engagement, *quarrel);
  if (breed.invades) advance_quests(play, true);
}

using HeroIds = std::vector<std::pair<ForceId, int>>;

// With their wounds, and a scar for each who has fallen. Returns those.
HeroIds count_the_cost(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  HeroIds heroes;
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    for (const Companion& one : realm.company(id)->heroes) {
      if (!one.dead) heroes.emplace_back(id, one.hero.id.value);
    }
  }
  bring_back(play, engagement);
  std::erase_if(heroes,
                [&](auto one) { return !realm.company(one.first)->hero(one.second)->dead; });
  for (const auto& [id, hero] : heroes) scar(play, id, *realm.company(id)->hero(hero));
  return heroes;
}

// The story goes on as if the fight had not been, so a ward who fell in it must be accounted for.
void offer_another_try(const Play& play, const Engagement& engagement, const Event& cause) {
  const Company& company = *play.realm().company(engagement.forces[Side::first].front());
  if (company.out) return;
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  const skirmish::Unit* runner = battle ? runner_of(*battle) : nullptr;
  const bool ward_fell = runner && !runner->hero() && runner->status == wire::Unit::FALLEN;
  play.tell(Cue::NEWS, company.side,
            fmt::format("{}{}: you may come back and try again.",
                        ward_fell ? runner->who->name + " was only stunned. " : "", cause.name));
}

// A posted levy was there first. Otherwise, in a draw, those who came later must give way.
Side holder_of_field(const Realm& realm, const Engagement& engagement) {
  const auto arrival = [&](Side side) {
    return realm.body(engagement.forces[side].front()).arrival;
  };
  const bool first = at_station(realm, engagement) || arrival(Side::first) < arrival(Side::second);
  return winner_of(engagement).value_or(first ? Side::first : Side::second);
}

void go_on_from_victory(const Play& play, const Engagement& engagement, ForceId id, bool quarrel) {
  Realm& realm = play.realm();
  Company* company = realm.company(id);
  if (quarrel && !company) realm.pursuer(id) = {.breed = engagement.breed};
  if (company && !company->out) {
    // Its allies have won, and carry its leader from the field alive.
    if (company->wiped_out()) company->heroes.front().dead = false;
    bury(play, id);
  }
  const Body& body = realm.body(id);
  if (body.spot == engagement.spot && body.spot.route && body.arrival > 0 && !quarrel &&
      !held_against(realm, id, body.spot))
    arrive(realm, id, body.bound_for, body.spot.route);
}

}  // namespace

void conclude(const Play& play, const Engagement& engagement) {
  Realm& realm = play.realm();
  enter_in_annals(realm, engagement);
  const bool on_the_march = engagement.breed && !at_station(realm, engagement) &&
                            plight_in(realm, engagement) == Plight::marching;
  const HeroIds fallen = count_the_cost(play, engagement);
  const Side winner = holder_of_field(realm, engagement);
  const Forces& victors = engagement.forces[winner];
  const ForceId foe = engagement.forces[Side::second].front();
  const bool quarrel = engagement.breed && realm.pursuer(foe).quarrel;
  const Event* cause = quarrel ? realm.pursuer(foe).quarrel.value().cause : nullptr;
  if (winner == Side::second && at_station(realm, engagement)) lose_station(play);
  // First, so that a hunter that goes home keeps nobody from the temple where it won.
  if (!realm.company(victors.front())) gloat(realm, engagement, victors.front());
  for (const ForceId id : engagement.forces[other(winner)]) {
    if (!realm.company(id)) {
      beat_pursuer(play, engagement, id);
    } else if (!realm.company(id)->out && realm.body(id).spot == engagement.spot) {
      beat_company(play, id, victors.front(), on_the_march);
    }
  }
  for (const ForceId id : victors) go_on_from_victory(play, engagement, id, quarrel);
  for (const auto& [id, hero] : fallen) mourn(play, id, hero);
  if (winner == Side::second && cause) offer_another_try(play, engagement, *cause);
}

}  // namespace othismos::campaign
