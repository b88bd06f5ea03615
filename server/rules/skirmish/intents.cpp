#include "server/rules/skirmish/intents.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr int turns_planned = 6;

std::optional<UnitId> next_to_plan(const State& state, Seat seat) {
  if (!state.course.turn || state.active().who->seat == seat) return std::nullopt;
  const Side side = state.active().side();
  const auto is_own = [&](const Unit& unit) { return unit.who->seat == seat; };
  const auto own = std::ranges::find_if(state.units, is_own);
  if (own == state.units.end() || own->side() != side) return std::nullopt;
  for (const UnitId id : upcoming(state, turns_planned).units) {
    const Unit& unit = state.unit(id);
    if (unit.side() != side) break;
    if (is_own(unit) && able_to_act(unit) && !unit.surprised && !unit.routed) return id;
  }
  return std::nullopt;
}

State at_turn_of(State state, UnitId unit) {
  state.course.turn = Turn{{unit}};
  return state;
}

wire::Command as_command(const Command& order) {
  wire::Command command;
  *command.mutable_skirmish() = order;
  return command;
}

}  // namespace

void offer_ahead(const State& state, Seat seat, wire::Prompt& out) {
  const auto unit = next_to_plan(state, seat);
  if (!unit) return;
  offer(at_turn_of(state, *unit), seat, out);
  for (const Intent& intent : state.course.intents) {
    if (intent.unit == unit)
      *out.mutable_skirmish()->mutable_turn()->mutable_planned() = intent.order;
  }
}

Verdict check_plan(const State& state, Seat seat, const Command::Plan& plan) {
  const auto unit = next_to_plan(state, seat);
  if (!unit) return refuse(Refusal::STALE, "You have no turn that follows an ally's.");
  if (plan.order().has_plan()) return refuse(Refusal::MALFORMED, "A plan holds one order.");
  return plan.has_order() ? check(at_turn_of(state, *unit), seat, as_command(plan.order()))
                          : Verdict();
}

void note_plan(State& state, Seat seat, const Command::Plan& plan) {
  const UnitId unit = next_to_plan(state, seat).value();
  auto& intents = state.course.intents;
  std::erase_if(intents, [&](const Intent& one) { return one.unit == unit; });
  if (!plan.has_order()) return;
  intents.push_back({unit, plan.order()});
  intents.back().order.DiscardUnknownFields();
  std::ranges::sort(intents, {}, &Intent::unit);
}

std::optional<wire::Command> take_intent(State& state) {
  auto& intents = state.course.intents;
  if (intents.empty() || !state.course.turn) return std::nullopt;
  const Unit& unit = state.active();
  std::optional<wire::Command> command;
  for (const Intent& intent : intents) {
    if (intent.unit == unit.id) command = as_command(intent.order);
  }
  // A plan that an enemy has come between was made for another field.
  std::erase_if(intents, [&](const Intent& one) {
    return one.unit == unit.id || state.unit(one.unit).side() != unit.side();
  });
  return command && !check(state, unit.who->seat, *command) ? command : std::nullopt;
}

}  // namespace othismos::skirmish
