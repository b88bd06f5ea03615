#include "client/bots/errands.h"

#include "client/link/world_view.h"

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

wire::Command step_below(wire::DelveCommand::Kind kind, int cell = 0) {
  wire::Command command;
  command.mutable_campaign()->mutable_delve()->set_kind(kind);
  command.mutable_campaign()->mutable_delve()->set_cell(cell);
  return command;
}

// Where the company is, a step into a dungeon or in it.
std::vector<wire::Command> steps_below(const WorldView& world, const wire::Force& company) {
  if (company.spot().length() > 0) return {};
  const wire::Delve* delve = entry_in(world.delves, company.spot().to());
  if (!delve && !world.entrance_at(company.spot().to())) return {};
  if (!delve) return {step_below(wire::DelveCommand::GO_DOWN)};
  std::vector steps{step_below(wire::DelveCommand::CLIMB_OUT)};
  for (const int cell : delve->walks()) {
    if (delve->steps_left() > 0) steps.push_back(step_below(wire::DelveCommand::WALK, cell));
  }
  return steps;
}

}  // namespace

std::vector<std::vector<wire::Command>> schemes_in(const wire::CampaignPrompt& prompt) {
  std::vector<std::vector<wire::Command>> groups(2);
  for (const auto& post : prompt.posts())
    groups[0].emplace_back().mutable_campaign()->set_post(post.place());
  for (const wire::Ruse& ruse : prompt.ruses())
    *groups[1].emplace_back().mutable_campaign()->mutable_ruse() = ruse;
  std::erase_if(groups, [](const auto& group) { return group.empty(); });
  return groups;
}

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
  const WorldView world(view);
  if (const wire::Force* own = entry_in(world.forces, company)) {
    if (auto steps = steps_below(world, *own); !steps.empty()) groups.push_back(std::move(steps));
  }
  return groups;
}

}  // namespace othismos
