#include "client/bots/errands.h"

namespace othismos {
namespace {

class Errands {
 public:
  void add(const wire::Stay& stay) {
    for (const int cell : stay.walks()) next(wire::TownCommand::kWalk).set_walk(cell);
    for (const wire::Fixture& fixture : stay.fixtures()) {
      if (fixture.closed().empty()) next(wire::TownCommand::kVisit).set_visit(fixture.number());
    }
  }

  void add(const wire::Counter& counter) {
    for (const wire::Deal& deal : counter.deals()) {
      if (deal.closed().empty()) *next(wire::TownCommand::kTrade).mutable_trade() = deal.trade();
    }
    const wire::Counter::Gaming& gaming = counter.gaming();
    for (const bool keeps : {false, true}) {
      if (!counter.has_gaming() || !(keeps ? gaming.keeps_closed() : gaming.coins_closed()).empty())
        continue;
      auto& challenge = *next(wire::TownCommand::kChallenge).mutable_challenge();
      *challenge.mutable_cards() = gaming.suggested();
      challenge.set_for_keeps(keeps);
    }
  }

  void add(const wire::Wager& wager) {
    for (const auto& move : wager.moves().moves())
      *next(wire::TownCommand::kCard).mutable_card() = move.command();
  }

  std::map<wire::TownCommand::KindCase, std::vector<wire::Command>> by_kind;

 private:
  wire::TownCommand& next(wire::TownCommand::KindCase kind) {
    return *by_kind[kind].emplace_back().mutable_campaign()->mutable_town();
  }
};

}  // namespace

std::vector<std::vector<wire::Command>> errands_in(const MatchView& view, int company) {
  Errands errands;
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_stay() && entity.stay().company() == company) errands.add(entity.stay());
    if (entity.has_counter() && entity.counter().company() == company)
      errands.add(entity.counter());
    if (entity.has_wager() && entity.wager().company() == company) errands.add(entity.wager());
  }
  std::vector<std::vector<wire::Command>> groups;
  groups.reserve(errands.by_kind.size());
  for (auto& [kind, group] : errands.by_kind) groups.push_back(std::move(group));
  return groups;
}

}  // namespace othismos
