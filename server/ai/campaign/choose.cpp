#include "server/ai/campaign/choose.h"

#include "server/ai/at_random.h"
#include "server/ai/campaign/errands.h"
#include "server/ai/campaign/questing.h"
#include "server/ai/campaign/rivalry.h"
#include "server/ai/phalanx/choose.h"
#include "server/ai/skirmish/choose.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/fellowship.h"
#include "server/rules/campaign/loans.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::campaign {
namespace {

// In co-op, the first company that is still in the field leads the AI's.
std::optional<int> guide_of(const Realm& realm, ForceId id) {
  for (int ally = 0; ally < id.value && realm.coop(); ++ally) {
    if (!realm.companies[ally].out) return ally;
  }
  return std::nullopt;
}

// A stand-in stays with an ally, or where it is.
Wish keep_company(const Realm& realm, ForceId id) {
  for (const DayOrder& order : open_orders(realm, id)) {
    if (order.kind() == DayOrder::FOLLOW) return {order.kind(), order.target()};
  }
  return {};
}

// All that it does before it gives its order.
std::optional<Command> choose_business(const State& known, ForceId id, const Tactics& tactics,
                                       Dice& whim) {
  const Realm& realm = known.realm;
  const bool leads = !guide_of(realm, id);
  std::optional<Command> business = choose_errand(known, id, leads, tactics, whim);
  if (!business && leads) business = choose_post(realm, id);
  if (!business && leads) business = choose_step_below(known, id, tactics.heedless);
  return business ? business : choose_ruse(realm, id, whim);
}

Wish wish_of(const Realm& realm, ForceId id, const Tactics& tactics, Dice& whim) {
  if (tactics.cautious) return keep_company(realm, id);
  if (!realm.coop()) return wish_in_versus(realm, id, whim);
  const auto guide = guide_of(realm, id);
  if (!guide) return wish_in_quest(realm, id, tactics.heedless, whim);
  const auto care =
      realm.below(realm.body(id).spot) ? std::nullopt : Wayfinder(realm, id, whim).recover();
  return care.value_or(Wish{DayOrder::FOLLOW, *guide});
}

// A helper has come to play, so one with no hero gets the one whose turn it is; but not the last.
std::optional<Command::Lend> choose_loan(const State& known, const Engagement& engagement,
                                         Seat seat) {
  const auto lender = known.realm.company_of(seat);
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  if (!lender || !battle || !battle->course.turn) return std::nullopt;
  const auto led_by = [&](Seat one) {
    return std::ranges::count_if(battle->units, [&](const skirmish::Unit& unit) {
      return unit.standing() && unit.hero() && unit.who->seat == one;
    });
  };
  for (const Seat helper : known.realm.helpers) {
    Command::Lend loan;
    loan.set_unit(battle->active().id.value);
    loan.set_seat(helper.value);
    if (led_by(seat) > 1 && !battle_of(known, helper) &&
        !check_loan(known, &engagement, *lender, loan))
      return loan;
  }
  return std::nullopt;
}

wire::Command choose_in_battle(const State& known, const Engagement& engagement, Seat seat,
                               const Tactics& tactics, Dice& whim) {
  if (const auto loan = choose_loan(known, engagement, seat)) {
    wire::Command command;
    *command.mutable_campaign()->mutable_lend() = *loan;
    return command;
  }
  const Realm& realm = known.realm;
  const auto id = realm.company_of(seat);
  const Side side = id                         ? side_of_friends(realm, engagement, *id).value()
                    : seat == realm.world_seat ? Side::second
                                               : Side::first;
  return std::visit(
      [&](auto& battle) { return choose(known_to(battle, side), seat, tactics, whim); },
      engagement.battle);
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  const auto id = known.realm.company_of(seat);
  if (const Engagement* engagement = battle_of(known, seat))
    return choose_in_battle(known, *engagement, seat, tactics, whim);
  if (tactics.level == wire::RANDOM_AI) return ai::at_random(prompt_for(known, seat), whim);
  wire::Command command;
  const Realm& realm = known.realm;
  if (realm.council_of(id.value())) {
    *command.mutable_campaign()->mutable_vote() = choose_vote(realm, *id);
    return command;
  }
  if (const auto business =
          tactics.cautious ? std::nullopt : choose_business(known, *id, tactics, whim)) {
    *command.mutable_campaign() = *business;
    return command;
  }
  const Wish wish = wish_of(realm, *id, tactics, whim);
  DayOrder& order = *command.mutable_campaign()->mutable_order();
  order.set_company(id.value().value);
  order.set_day(known.realm.day);
  order.set_kind(wish.kind);
  order.set_target(wish.target);
  return command;
}

}  // namespace othismos::campaign
