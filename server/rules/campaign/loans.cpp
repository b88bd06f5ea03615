#include "server/rules/campaign/loans.h"

#include "server/rules/campaign/fellowship.h"

namespace othismos::campaign {
namespace {

void entrust_to(skirmish::Unit& unit, Seat seat) {
  skirmish::Identity identity = *unit.who;
  identity.seat = seat;
  unit.who = Shared(std::move(identity));
}

}  // namespace

std::vector<Seat> borrowers_in(const State& state, const Engagement& engagement, Side faction) {
  const Realm& realm = state.realm;
  std::vector<Seat> seats;
  for (const ForceId id : onlookers_of(state, engagement)) {
    if (realm.faction(id) == faction) seats.push_back(realm.company(id)->seat);
  }
  if (takes_help(realm, engagement)) std::ranges::copy(realm.helpers, std::back_inserter(seats));
  return seats;
}

Verdict check_loan(const State& state, const Engagement* engagement, ForceId lender,
                   const Command::Lend& loan) {
  const Company& company = *state.realm.company(lender);
  if (!engagement || !has(borrowers_in(state, *engagement, company.side), Seat{loan.seat()}))
    return refuse(Refusal::BAD_TARGET, "Only an ally who has no battle can be lent a hero.");
  const auto& battle = std::get<skirmish::State>(engagement->battle);
  const skirmish::Unit* unit = battle.standing(loan.unit());
  if (!unit || !unit->hero() || unit->who->seat != company.seat || !battle.course.turn ||
      !engagement->involves(lender))
    return refuse(Refusal::BAD_TARGET, "Lend one of your own heroes, once the fight is on.");
  return {};
}

void lend(const Play& play, Engagement& engagement, ForceId lender, const Command::Lend& loan) {
  skirmish::Unit& unit = std::get<skirmish::State>(engagement.battle).unit({loan.unit()});
  entrust_to(unit, {loan.seat()});
  play.tell_of(lender, Cue::NEWS, "lends " + unit.who->name + " for this battle");
}

void hand_back(State& state, Seat borrower) {
  const Realm& realm = state.realm;
  const auto own = realm.company_of(borrower);
  for (Engagement& engagement : state.engagements) {
    if (!takes_help(realm, engagement) || (own && engagement.involves(*own))) continue;
    for (skirmish::Unit& unit : std::get<skirmish::State>(engagement.battle).units) {
      if (unit.who->seat != borrower) continue;
      const Forces& lenders = engagement.forces[unit.side()];
      const auto lender =
          std::ranges::find_if(lenders, [&](ForceId id) { return !realm.company(id)->out; });
      if (lender != lenders.end()) entrust_to(unit, realm.company(*lender)->seat);
    }
  }
}

}  // namespace othismos::campaign
