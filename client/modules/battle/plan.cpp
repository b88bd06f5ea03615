#include "client/modules/battle/plan.h"

namespace othismos {
namespace {

auto rank_of(const TurnPlan& plan) {
  const wire::Forecast& odds = plan.attack->forecast();
  // A charge must be clearly the better blow, or an archer would be sent in with his knife.
  const int weight = plan.move && !odds.missile() ? 3 : 4;
  const int punch = weight * odds.hit_percent() * odds.blows() * (odds.least() + odds.most());
  return std::tuple(plan.move ? plan.move->free_attacks.size() : 0, -punch,
                    plan.move ? plan.move->cost : 0);
}

}  // namespace

TurnPlan plan_move(const wire::TurnPrompt& prompt, int cell) {
  TurnPlan plan{move_to(prompt, cell)};
  if (plan.move) plan.command.emplace().mutable_move()->set_cell(cell);
  return plan;
}

TurnPlan plan_attack(const wire::TurnPrompt& prompt, int target, int choice) {
  std::vector<TurnPlan> plans;
  for (const wire::AttackOption& option : prompt.attacks()) {
    if (option.target() != target) continue;
    for (const int from : option.from()) {
      TurnPlan& plan = plans.emplace_back(TurnPlan{move_to(prompt, from), &option});
      auto& attack = *plan.command.emplace().mutable_attack();
      attack.set_target(target);
      attack.set_from(from);
    }
  }
  if (plans.empty()) return {};
  std::ranges::stable_sort(plans, {}, rank_of);
  const int stands = static_cast<int>(plans.size());
  TurnPlan plan = plans[(choice % stands + stands) % stands];
  plan.stands = stands;
  return plan;
}

TurnPlan plan_power(const wire::PowerOption& power, bool spell, int cell) {
  TurnPlan plan{.power = &power};
  auto found = std::ranges::find(power.aims(), cell, &wire::PowerOption::Aim::cell);
  // A line or a cone is aimed by pointing at anything in it.
  if (found == power.aims().end()) {
    found = std::ranges::find_if(
        power.aims(), [&](auto& aim) { return std::ranges::count(aim.area(), cell) > 0; });
  }
  if (found == power.aims().end()) return plan;
  plan.aim = &*found;
  wire::SkirmishCommand& command = plan.command.emplace();
  if (spell) {
    command.mutable_cast()->set_spell(power.id());
    command.mutable_cast()->set_cell(found->cell());
  } else {
    command.mutable_use()->set_ware(power.id());
    command.mutable_use()->set_cell(found->cell());
  }
  return plan;
}

TurnPlan plan_gift(const wire::BagOption& thing, int receiver) {
  TurnPlan plan;
  if (std::ranges::count(thing.give_to(), receiver) == 0) return plan;
  auto& give = *plan.command.emplace().mutable_give();
  give.set_ware(thing.ware());
  give.set_unit(receiver);
  return plan;
}

TurnPlan plan_facing(wire::Facing facing) {
  TurnPlan plan{.facing = facing};
  plan.command.emplace().mutable_end_turn()->set_facing(facing);
  return plan;
}

}  // namespace othismos
