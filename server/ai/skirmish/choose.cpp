#include "server/ai/skirmish/choose.h"

#include "server/ai/at_random.h"
#include "server/ai/skirmish/actions.h"
#include "server/ai/skirmish/position.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

Temper temper_of(const Tactics& tactics) {
  if (tactics.cautious) return {.noise = 20, .caution = 90, .power_stands = 0};
  switch (tactics.level) {
    case wire::EASY_AI: return {.noise = 500, .power_stands = 1, .thrift = 450};
    case wire::HARD_AI:
      return {.noise = 4, .caution = 40, .power_stands = 24, .thrift = 60, .shrewd = true};
    default: return {.noise = 120, .power_stands = 2, .thrift = 250};
  }
}

// The best action from that tile. Spells and items are dear to weigh, so only some tiles have it.
Choice best_from(const Mind& mind, State& imagined, Tile tile, bool thorough) {
  Choice best;
  consider_attacks(mind, tile, best);
  if (may_act(mind.state)) return best;

  imagined.active().tile = tile;
  const Mind there{imagined, mind.temper};
  consider_waiting(there, best);
  if (thorough) {
    consider_powers(there, best);
    consider_gear(there, best);
  }
  return best;
}

Command plan_turn(const Mind& mind, Dice& whim) {
  const State& state = mind.state;
  Choice best{.worth = std::numeric_limits<int>::min()};
  best.command.mutable_end_turn()->set_facing(best_facing(mind));
  if (state.turn().acted) return best.command;

  State imagined = state;
  int budget = mind.temper.power_stands;
  for (const Stand& stand : weigh_stands(mind, whim)) {
    const Choice action = best_from(mind, imagined, stand.tile, budget-- > 0);
    if (action.worth == 0) continue;
    best.consider(stand.worth + action.worth, [&](Command& command) {
      // Any action but an attack is weighed again on arrival, when the move's dice are known.
      if (stand.tile == mind.self().tile || action.command.has_attack()) {
        command = action.command;
      } else {
        command.mutable_move()->set_cell(state.map().cell(stand.tile));
      }
    });
  }
  return best.command;
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  // A deployment's only listed answer is the suggested one, which serves every level.
  if (tactics.level == wire::RANDOM_AI || !known.course.turn) {
    return ai::at_random(prompt_for(known, seat), whim);
  }
  wire::Command command;
  *command.mutable_skirmish() = plan_turn({known, temper_of(tactics)}, whim);
  return command;
}

}  // namespace othismos::skirmish
