// A seat's legal options, from the same code that judges its commands.
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/outlook.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/phalanx/shove.h"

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

void offer_actions(const State& state, wire::ActionPrompt& prompt) {
  const Outlook outlook(state);
  for (const wire::Act& act : open_acts(state)) {
    *(act.deed() <= wire::Act::HOLD ? prompt.add_acts() : prompt.add_drills()) =
        outlook.option_for(act);
  }
  outlook.add_menaces(prompt);
  prompt.set_outcome_of_shove(outlook.outcome_of_shove());
  for (const int file : files_to_shove(state))
    *prompt.add_shoves() = quote_shove(state, state.mover, file);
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
