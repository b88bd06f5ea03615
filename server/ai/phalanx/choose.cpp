#include "server/ai/phalanx/choose.h"

#include "server/ai/phalanx/worth.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

// What tells one level from another.
struct Sloppiness {
  int noise = 0;  // The most that chance adds to a choice.
  int slips = 0;  // Pairs of men whom it puts in each other's places.
};

Sloppiness sloppiness_of(wire::Player level) {
  switch (level) {
    case wire::HARD_AI: return {10, 0};
    case wire::NORMAL_AI: return {500, 2};
    case wire::EASY_AI: return {1200, 6};
    default: return {1'000'000, 0};
  }
}

void slip(Order& order, Dice& whim) {
  const Men men = order.placed();
  const Place a = order.place_of(men[whim.pick(count(men))]).value();
  const Place b = order.place_of(men[whim.pick(count(men))]).value();
  std::swap(order.files[a.file][a.rank], order.files[b.file][b.rank]);
}

Plan plan_for(const State& state, Side side, const Tactics& tactics, Dice& whim) {
  // Width is worth nothing where nobody can be outflanked.
  const bool deep = state.ground->files < widest_ground && tactics.level == wire::HARD_AI;
  const auto formation = tactics.formation.value_or(deep ? wire::SQUARE : formations[whim.pick(2)]);
  Plan plan = suggest_plan(state, side, formation);
  for (int slips = sloppiness_of(tactics.level).slips; slips > 0; --slips) slip(plan.order, whim);
  if (!tactics.shuffled && tactics.level != wire::RANDOM_AI) return plan;
  Men men = men_at_hand(state, side);
  for (int left = count(men); left > 1; --left) std::swap(men[left - 1], men[whim.pick(left)]);
  plan.order = draw_up(state, formation, men);
  return plan;
}

Command action_for(const State& state, const Tactics& tactics, Dice& whim) {
  const int noise = sloppiness_of(tactics.level).noise;
  Command command;
  int best = std::numeric_limits<int>::min();
  if (tactics.shoving != Tactics::Shoving::never && !tactics.cautious) {
    for (const wire::ShoveOption& option : open_shoves(state)) {
      const int worth = worth_of(state, option) + whim.die(noise) - noise / 2;
      if (worth <= best) continue;
      best = worth;
      command.mutable_shove()->set_file(option.file());
    }
  }
  if (command.has_shove() && (best > 0 || tactics.shoving == Tactics::Shoving::always))
    return command;

  best = std::numeric_limits<int>::min();
  for (const wire::Act& act : open_acts(state)) {
    const int worth = worth_of(state, act) + whim.die(noise);
    if (worth <= best) continue;
    best = worth;
    *command.mutable_act() = act;
  }
  return command;
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  wire::Command command;
  if (known.arraying()) {
    *command.mutable_phalanx()->mutable_array() =
        to_wire(plan_for(known, known.side_of(seat).value(), tactics, whim));
  } else {
    *command.mutable_phalanx() = action_for(known, tactics, whim);
  }
  return command;
}

}  // namespace othismos::phalanx
