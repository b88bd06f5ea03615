// A seat's legal options, from the same code that judges its commands.
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/phalanx/shove.h"
#include "server/rules/phalanx/strike.h"

namespace othismos::phalanx {
namespace {

void offer_plans(const State& state, Side side, wire::ArrayPrompt& prompt) {
  for (const wire::Formation formation : formations) {
    const Shape shape = shape_of(*state.ground, formation);
    auto& choice = *prompt.add_choices();
    *choice.mutable_suggested() = to_wire(suggest_plan(state, side, formation));
    choice.set_first_file(shape.first_file);
    choice.set_files(shape.files);
    choice.set_ranks(shape.ranks);
  }
  prompt.set_tend(tending_allowed(state));
  prompt.set_may_withdraw(state.phase != wire::Clash::DEPLOYMENT);
  prompt.set_reserves_may_join(state.phase != wire::Clash::REPRIEVE);
}

std::string outlook_of(const State& state, const wire::Act& act) {
  if (act.deed() == wire::Act::SWAP) return "The two men change places.";
  if (act.deed() == wire::Act::MANOEUVRE)
    return "He steps into that file, behind any who are there.";
  if (act.deed() == wire::Act::HOLD)
    return "He gets up if he is down, and regains 1 morale if it is below 0.";
  const Tunables& rules = state.rules();
  const Man& man = state.man({act.target()});
  const auto healed = [&](int roll) {
    return health_restored(state, state.man({act.hoplite()}), man, roll);
  };
  return fmt::format(
      "{} regains {} to {} health and up to {} morale.{}", man.who->name,
      healed(rules.healing.least()), healed(rules.healing.most()), rules.healing_morale,
      man.injuries > 0 ? fmt::format(" {}% to mend an injury.", rules.mending_percent) : "");
}

void offer_actions(const State& state, wire::ActionPrompt& prompt) {
  for (const wire::Act& act : open_acts(state)) {
    auto& option = *prompt.add_acts();
    *option.mutable_act() = act;
    if (is_strike(act.deed())) {
      *option.mutable_strike() = forecast_of(state, act);
    } else {
      option.set_outlook(outlook_of(state, act));
    }
  }
  for (const wire::ShoveOption& option : open_shoves(state)) *prompt.add_shoves() = option;
  if (!prompt.shoves().empty()) return;
  const Verdict bar = check_shove_time(state);
  prompt.set_shove_closed(bar ? bar->reason() : "No file of two men faces one that it can shove.");
}

}  // namespace

void offer(const State& state, Seat seat, wire::Prompt& out) {
  if (state.arraying()) {
    offer_plans(state, state.side_of(seat).value(), *out.mutable_phalanx()->mutable_array());
  } else {
    offer_actions(state, *out.mutable_phalanx()->mutable_action());
  }
}

}  // namespace othismos::phalanx
