#include "client/modules/battle/plan.h"

namespace othismos {
namespace {

auto rank_of(const TurnPlan& plan) {
  const wire::Forecast& odds = plan.attack->forecast();
  // A charge must be clearly the better blow, or an archer would be sent in with his knife.
  const int weight = plan.move && !odds.missile() ? 3 : 4;
  const int punch = weight * odds.hit_percent() * odds.blows() * (odds.least() + odds.most());
  return std::tuple(plan.move ? plan.move->perils() : 0, -punch, plan.move ? plan.move->cost : 0);
}

const wire::PowerOption::Aim* aim_meant(const wire::PowerOption& power, int cell,
                                        const wire::Unit* unit) {
  const auto& aims = power.aims();
  auto found = std::ranges::find(aims, cell, &wire::PowerOption::Aim::cell);
  const auto or_else = [&](const auto& test) {
    if (found == aims.end()) found = std::ranges::find_if(aims, test);
  };
  // A line or a cone is aimed by pointing at anything in it, and a giant by any of its tiles.
  or_else([&](const auto& aim) { return std::ranges::count(aim.area(), cell) > 0; });
  or_else(
      [&](const auto& aim) { return unit && std::ranges::count(aim.targets(), unit->id()) > 0; });
  return found == aims.end() ? nullptr : &*found;
}

}  // namespace

std::vector<const wire::Landing*> TurnPlan::landings() const {
  std::vector<const wire::Landing*> all;
  const auto add_from = [&](const wire::Forecast& blow) {
    if (blow.has_landing()) all.push_back(&blow.landing());
  };
  if (attack) add_from(attack->forecast());
  if (!aim) return all;
  for (const wire::Landing& landing : aim->landings()) all.push_back(&landing);
  if (!all.empty()) return all;
  for (const wire::PowerForecast* odds : caught()) add_from(odds->blow());
  return all;
}

std::vector<const wire::PowerForecast*> TurnPlan::caught() const {
  std::vector<const wire::PowerForecast*> all;
  if (!aim) return all;
  for (const wire::PowerForecast& odds : power->forecasts()) {
    if (std::ranges::count(aim->targets(), odds.unit()) > 0) all.push_back(&odds);
  }
  return all;
}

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

TurnPlan plan_power(const wire::PowerOption& power, wire::Glossary::Kind kind, int cell,
                    const wire::Unit* unit) {
  TurnPlan plan{.power = &power, .power_kind = kind, .aim = aim_meant(power, cell, unit)};
  if (!plan.aim) return plan;
  wire::SkirmishCommand& command = plan.command.emplace();
  if (kind == wire::Glossary::SPELL) {
    command.mutable_cast()->set_spell(power.id());
    command.mutable_cast()->set_cell(plan.aim->cell());
  } else if (kind == wire::Glossary::TALENT) {
    command.mutable_perform()->set_talent(power.id());
    command.mutable_perform()->set_cell(plan.aim->cell());
  } else {
    command.mutable_use()->set_ware(power.id());
    command.mutable_use()->set_cell(plan.aim->cell());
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
