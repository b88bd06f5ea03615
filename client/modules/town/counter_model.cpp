#include "client/modules/town/counter_model.h"

#include "client/modules/common/going_round.h"
#include "client/modules/common/town_words.h"

namespace othismos {
namespace {

std::vector<int> customers_in(const wire::Camp& camp) {
  std::vector<int> ids;
  for (const auto& one : camp.heroes()) ids.push_back(one.hero().id());
  return ids;
}

}  // namespace

std::optional<CounterVisit> visit_of(const WorldView& world, std::optional<int> company) {
  const wire::Stay* stay = entry_in(world.stays, company);
  const wire::Counter* counter = entry_in(world.counters, company);
  const wire::Camp* camp = entry_in(world.camps, company);
  const wire::Fixture* host = stay && counter ? host_of(*stay, *counter) : nullptr;
  if (!host || !camp) return std::nullopt;
  return CounterVisit{*host, *counter, *camp};
}

void CounterModel::hear(const wire::CampaignCue& cue) {
  if (cue.kind() == wire::CampaignCue::VISITED) {
    open_ = true;
    receipt_.clear();
    speech.hush();
  }
  if (cue.has_receipt()) receipt_ = describe(cue.receipt());
}

void CounterModel::follow(const CounterVisit& visit) {
  const std::string& rumour = visit.counter.rumour();
  speech.say(visit.counter.words() + (rumour.empty() ? "" : " " + rumour));
  const std::vector<int> heroes = customers_in(visit.camp);
  if (std::ranges::count(heroes, hero_) == 0) hero_ = heroes.empty() ? 0 : heroes.front();
  soldier_ = std::clamp(soldier_, 0, std::max(0, visit.camp.levy_size() - 1));
  if (visit.counter.has_gaming() && !std::ranges::equal(deck_, visit.camp.deck())) deal_hand(visit);
}

void CounterModel::step(const CounterVisit& visit, int way) {
  const int levy = visit.camp.levy_size();
  if (visit.host.kind() != wire::Fixture::BARRACKS) {
    hero_ = going_round(customers_in(visit.camp), hero_, way).value_or(0);
  } else if (levy > 0) {
    soldier_ = (soldier_ + way + levy) % levy;
  }
}

std::vector<const wire::Deal*> CounterModel::deals(const wire::Counter& counter) const {
  std::vector<const wire::Deal*> shown;
  for (const wire::Deal& deal : counter.deals()) {
    if (on_show(deal.trade())) shown.push_back(&deal);
  }
  return shown;
}

bool CounterModel::on_show(const wire::Trade& trade) const {
  switch (trade.kind()) {
    case wire::Trade::BUY: return !selling_ && trade.hero() == hero_;
    case wire::Trade::SELL: return selling_ && trade.hero() == hero_;
    case wire::Trade::TRAIN:
    case wire::Trade::ATTACH: return trade.soldier() == soldier_;
    default: return true;
  }
}

void CounterModel::deal_hand(const CounterVisit& visit) {
  const auto& suggested = visit.counter.gaming().suggested();
  deck_.assign(visit.camp.deck().begin(), visit.camp.deck().end());
  full_hand_ = suggested.size();
  hand_.clear();
  std::multiset<std::string> wanted = last_hand_;
  if (wanted.empty() || !std::ranges::includes(std::multiset(deck_.begin(), deck_.end()), wanted))
    wanted = {suggested.begin(), suggested.end()};
  for (int card = 0; card < std::ssize(deck_); ++card) {
    if (wanted.extract(deck_[card])) hand_.push_back(card);
  }
}

void CounterModel::toggle(int card) {
  if (std::erase(hand_, card) == 0 && hand_size() < full_hand_ && card < std::ssize(deck_))
    hand_.push_back(card);
}

std::string CounterModel::challenge_closed(const wire::Counter::Gaming& gaming,
                                           bool for_keeps) const {
  const std::string& closed = for_keeps ? gaming.keeps_closed() : gaming.coins_closed();
  if (!closed.empty()) return spell_coins(closed);
  return hand_size() == gaming.suggested_size() ? "" : "Choose a full hand.";
}

wire::TownCommand CounterModel::challenge(bool for_keeps) {
  wire::TownCommand command;
  command.mutable_challenge()->set_for_keeps(for_keeps);
  for (const int card : hand_) command.mutable_challenge()->add_cards(deck_[card]);
  last_hand_ = {command.challenge().cards().begin(), command.challenge().cards().end()};
  return command;
}

}  // namespace othismos
