#include "client/bots/policy.h"

#include "client/link/skirmish_view.h"
#include "shared/answers.h"

namespace othismos {
namespace {

constexpr unsigned whim_one_in = 6;

wire::Command any_answer(const wire::Prompt& prompt, std::mt19937& chance) {
  const auto groups = answers_to(prompt);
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
      turn.moves(), {}, [&](const auto& move) { return view.steps_between(move.cell(), quarry); });
  if (nearest != turn.moves().end()) {
    command.mutable_move()->set_cell(nearest->cell());
  } else {
    const int here = view.units.at(turn.unit()).cell();
    command.mutable_end_turn()->set_facing(view.facing_towards(here, quarry));
  }
  return command;
}

}  // namespace

wire::Command choose_answer(const View& view, const wire::Prompt& prompt, std::mt19937& chance) {
  if (!prompt.skirmish().has_turn() || chance() % whim_one_in == 0) {
    return any_answer(prompt, chance);
  }
  wire::Command command;
  *command.mutable_skirmish() = press_on(view, prompt.skirmish().turn());
  return command;
}

}  // namespace othismos
