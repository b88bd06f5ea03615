#include "server/rules/campaign/newcomers.h"

#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/heroes/gear.h"

namespace othismos::campaign {
namespace {

constexpr int most_helpers = 4;

int companies_in_the_field(const Realm& realm) { return count(realm.companies_of(Side::first)); }

int least_level_in_the_field(const Realm& realm) {
  int level = top_level;
  for (const Company& company : realm.companies) {
    if (!company.out) level = std::min(level, least_level(realm, company));
  }
  return level;
}

// The seat's own comes first, since no seat may have two.
std::optional<ForceId> leaderless_company(const Realm& realm, Seat seat) {
  if (const auto own = realm.company_of(seat)) return own;
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    if (realm.company(id)->out) return id;
  }
  return std::nullopt;
}

void found_on_loan(const Play& play, Seat seat, int level) {
  found_company(play, seat, Side::first, 1 + companies_in_the_field(play.realm()), {}, level);
  Company& company = play.realm().companies.back();
  company.lent_cards = company.deck;
  for (Companion& one : company.heroes) {
    one.hero.purse = {};
    one.hero.lent = wares_of(one.hero);
  }
}

void take_up(const Play& play, ForceId id, Seat seat, int level) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  company.seat = seat;
  company.out = company.conceded = false;
  company.order.reset();
  company.conduct.reset();
  if (company.wager) company.wager->game.seats[Side::first] = seat;
  for (Companion& one : company.heroes) {
    if (level_of(*realm.content, one.hero) < level)
      one.hero = at_level(*realm.content, one.hero, level);
  }
  // A battle that it walked out of still has its heroes, and decides where it will be.
  if (play.state.engaged(id)) return;
  if (company.wiped_out()) company.heroes.front().dead = false;
  company.rested = company.beaten = false;
  company.arrival = company.laid_up = 0;
}

// If the others are fighting, it waits where they came from.
void bring_to_the_others(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  const auto ally = std::ranges::find_if(
      realm.companies, [&](const Company& one) { return !one.out && &one != &company; });
  const bool fights = play.state.engaged({static_cast<int>(ally - realm.companies.begin())});
  company.came_from = ally->came_from;
  arrive(realm, id, fights || ally->spot.route ? ally->came_from : ally->spot.place, std::nullopt);
  if (fights) return;
  company.spot = ally->spot;
  company.bound_for = ally->bound_for;
}

}  // namespace

bool has_room(const State& state, const Command::Enlist& entrance) {
  const Realm& realm = state.realm;
  if (!realm.coop() || state.over()) return false;
  return entrance.helper() ? realm.rules().aid_turns > 0 && count(realm.helpers) < most_helpers
                           : companies_in_the_field(realm) < most_at_once;
}

Verdict check_enlist(const State& state, Seat seat, const Command::Enlist& entrance) {
  const Realm& realm = state.realm;
  const auto own = realm.company_of(seat);
  if (seat == realm.world_seat || has(realm.helpers, seat) ||
      (own && (entrance.helper() || !realm.company(*own)->out)))
    return refuse(Refusal::NOT_ALLOWED, "You are in the campaign already.");
  if (has_room(state, entrance)) return {};
  return refuse(Refusal::FULL, "The campaign has no room for another {}.",
                entrance.helper() ? "helper" : "company");
}

void enlist(const Play& play, Seat seat, const Command::Enlist& entrance) {
  Realm& realm = play.realm();
  if (entrance.helper()) return realm.helpers.push_back(seat);
  const int level = least_level_in_the_field(realm);
  if (const auto left = leaderless_company(realm, seat)) {
    take_up(play, *left, seat, level);
  } else {
    found_on_loan(play, seat, level);
  }
  const ForceId id = realm.company_of(seat).value();
  if (!play.state.engaged(id)) bring_to_the_others(play, id);
  play.tell_of(id, Cue::NEWS, "sets out");
}

}  // namespace othismos::campaign
