#include "client/bots/policy.h"

#include "client/link/skirmish_view.h"
#include "shared/answers.h"
#include "shared/errands.h"

namespace othismos {
namespace {

constexpr unsigned whim_one_in = 6;
constexpr unsigned rare_whim_one_in = 36;

wire::Command any_of(const std::vector<std::vector<wire::Command>>& groups, std::mt19937& chance) {
  if (groups.empty()) throw std::runtime_error("a prompt offered nothing that this bot knows");
  const auto& group = groups[chance() % groups.size()];
  return group[chance() % group.size()];
}

// The cell of the nearest enemy of the unit.
int quarry_of(const SkirmishView& view, int unit) {
  const int here = view.units.at(unit).cell();
  std::optional<int> nearest;
  for (const auto& [id, foe] : view.units) {
    if (view.sheet(id).side() == view.sheet(unit).side()) continue;
    if (foe.status() != wire::Unit::STANDING) continue;
    if (!nearest || view.steps_between(here, foe.cell()) < view.steps_between(here, *nearest)) {
      nearest = foe.cell();
    }
  }
  return nearest.value_or(here);
}

wire::SkirmishCommand press_on(const View& entities, const wire::TurnPrompt& turn) {
  wire::SkirmishCommand command;
  const auto best = std::ranges::max_element(turn.attacks(), {}, [](const auto& option) {
    return option.forecast().hit_percent() * option.forecast().most();
  });
  if (best != turn.attacks().end()) {
    command.mutable_attack()->set_target(best->target());
    command.mutable_attack()->set_from(best->from(0));
    return command;
  }
  const SkirmishView view(entities);
  const int quarry = quarry_of(view, turn.unit());
  const auto nearest = std::ranges::min_element(
      turn.moves(), {}, [&](int cell) { return view.steps_between(cell, quarry); });
  if (nearest != turn.moves().end()) {
    command.mutable_move()->set_cell(*nearest);
  } else {
    const int here = view.units.at(turn.unit()).cell();
    command.mutable_end_turn()->set_facing(view.facing_towards(here, quarry));
  }
  return command;
}

// A shove if the odds are good, or else the best strike; now and then any act.
wire::PhalanxCommand fight_on(const wire::ActionPrompt& prompt, std::mt19937& chance) {
  wire::PhalanxCommand command;
  for (const wire::ShoveOption& option : prompt.shoves()) {
    if (2 * option.success().ways() <= option.success().out_of()) continue;
    command.mutable_shove()->set_file(option.file());
    return command;
  }
  const auto best = std::ranges::max_element(prompt.acts(), {}, [](const auto& option) {
    return option.strike().hit_percent() * option.strike().most();
  });
  const int any = static_cast<int>(chance() % prompt.acts().size());
  *command.mutable_act() = (chance() % whim_one_in == 0 ? prompt.acts(any) : *best).act();
  return command;
}

}  // namespace

wire::Command choose_answer(const View& view, const wire::Prompt& prompt, std::mt19937& chance) {
  wire::Command command;
  // Any answer may be to hold for a whole cycle, so that whim is a rarer one.
  if (prompt.phalanx().has_action() && chance() % rare_whim_one_in != 0) {
    *command.mutable_phalanx() = fight_on(prompt.phalanx().action(), chance);
    return command;
  }
  const auto& orders = prompt.campaign().orders();
  if (!orders.empty() && chance() % 2 == 0) {
    const auto errands = errands_in(view, orders[0].company());
    if (!errands.empty()) return any_of(errands, chance);
  }
  // A bot that stays at home would meet nobody.
  if (!orders.empty() && chance() % whim_one_in != 0) {
    *command.mutable_campaign()->mutable_order() =
        orders[static_cast<int>(chance() % orders.size())];
    return command;
  }
  if (!prompt.skirmish().has_turn() || chance() % whim_one_in == 0) {
    return any_of(answers_to(prompt), chance);
  }
  *command.mutable_skirmish() =
      press_on(prompt.scope() == 0 ? view : view.within(prompt.scope()), prompt.skirmish().turn());
  return command;
}

}  // namespace othismos
