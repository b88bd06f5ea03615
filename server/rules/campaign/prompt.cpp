// A seat's legal options, from the same code that judges its commands.
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/prospects.h"
#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/war.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/story/events.h"

namespace othismos::campaign {
namespace {

DayOrder order_of(const Realm& realm, ForceId company, DayOrder::Kind kind, int target = 0) {
  DayOrder order;
  order.set_company(company.value);
  order.set_day(realm.day);
  order.set_kind(kind);
  order.set_target(target);
  return order;
}

void add_votes(const Realm& realm, ForceId id, const Event& event, wire::CampaignPrompt& offer) {
  wire::Vote vote;
  vote.set_event(event.id);
  if (!check_vote(realm, id, vote)) *offer.add_votes() = vote;
  for (int choice = 0; choice < count(event.choices); ++choice) {
    vote.set_choice(choice);
    if (!check_vote(realm, id, vote)) *offer.add_votes() = vote;
  }
}

}  // namespace

std::vector<DayOrder> open_orders(const Realm& realm, ForceId company) {
  std::vector<DayOrder> orders;
  for (const auto kind : {DayOrder::REST, DayOrder::WANDER, DayOrder::RECRUIT})
    orders.push_back(order_of(realm, company, kind));
  for (const Step& step : steps_from(*realm.world, realm.body(company).spot)) {
    orders.push_back(order_of(realm, company, DayOrder::MARCH, step.to));
  }
  for (int ally = 0; ally < count(realm.companies); ++ally)
    orders.push_back(order_of(realm, company, DayOrder::FOLLOW, ally));
  std::erase_if(orders, [&](const DayOrder& order) { return check_order(realm, company, order); });
  return orders;
}

void offer(const State& state, Seat seat, wire::Prompt& out) {
  if (const Engagement* engagement = battle_of(state, seat)) {
    out.set_scope(engagement->number);
    return std::visit([&](auto& battle) { offer(battle, seat, out); }, engagement->battle);
  }
  const Realm& realm = state.realm;
  const ForceId id = realm.company_of(seat).value();
  wire::CampaignPrompt& prompt = *out.mutable_campaign();
  if (const Council* council = realm.council_of(id))
    return add_votes(realm, id, *council->event, prompt);
  for (const DayOrder& order : open_orders(realm, id)) *prompt.add_orders() = order;
  const auto closed = [&](DayOrder::Kind kind) {
    return reason_of(check_order(realm, id, order_of(realm, id, kind)));
  };
  prompt.set_wander_closed(closed(DayOrder::WANDER));
  prompt.set_recruit_closed(closed(DayOrder::RECRUIT));
  if (std::ranges::count(prompt.orders(), DayOrder::FOLLOW, &DayOrder::kind) == 0)
    prompt.set_follow_closed("You have no ally.");

  for (const auto& post : posts_open(realm)) *prompt.add_posts() = post;
  for (const wire::Ruse& ruse : ruses_open(realm, *realm.company(id))) *prompt.add_ruses() = ruse;
  if (const auto refusal = check_wiles(realm, *realm.company(id));
      refusal && refusal->code() == Refusal::WRONG_TIME)
    prompt.set_ruses_closed(refusal->reason());

  const Ways ways = journeys_of(realm, *realm.company(id));
  offer_pursuits(realm, id, ways, prompt);
  for (int place = 0; place < count(ways.cost); ++place) {
    const std::vector<int> path = ways.path_to(place);
    if (path.empty()) continue;
    auto& journey = *prompt.add_journeys();
    journey.mutable_path()->Add(path.begin(), path.end());
    journey.set_days(ways.cost[place]);
  }
}

}  // namespace othismos::campaign
