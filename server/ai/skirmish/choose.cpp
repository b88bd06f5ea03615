#include "server/ai/skirmish/choose.h"

#include "server/ai/at_random.h"
#include "server/ai/skirmish/actions.h"
#include "server/ai/skirmish/building.h"
#include "server/ai/skirmish/lookahead.h"
#include "server/ai/skirmish/perils.h"
#include "server/ai/skirmish/position.h"
#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

Temper temper_of(const Tactics& tactics) {
  if (tactics.cautious) return {.noise = 20, .caution = 90, .power_stands = 0};
  if (tactics.focus) return {.noise = 4, .power_stands = 8, .single_minded = true};
  switch (tactics.level) {
    case wire::EASY_AI: return {.noise = 500, .power_stands = 1, .thrift = 450};
    case wire::HARD_AI:
      return {.noise = 4,
              .power_stands = 96,
              .thrift = 10,
              .shrewd = true,
              .nodes = 112,
              .boon_percent = 30,
              .healing_percent = 220};
    default: return {.noise = 120, .power_stands = 2, .thrift = 250};
  }
}

// The best blow from there, the best power, and the best of the rest. Powers are dear to weigh, so
// only some tiles have it done.
void add_plans_from(const Mind& mind, State& imagined, Stand stand, bool thorough,
                    std::vector<Plan>& plans) {
  Choice quick;
  Choice blow;
  Choice power;
  Choice rest;
  consider_attacks(mind, stand.tile, blow);
  if (!may_act(mind.state)) {
    imagined.active().tile = stand.tile;
    imagined.turn().travelled =
        mind.state.turn().travelled + steps_between(mind.self().tile, stand.tile);
    const Mind there{imagined, mind.temper};
    consider_waiting(there, rest);
    if (thorough) {
      consider_deeds(there, Pace::quick, quick);
      consider_deeds(there, Pace::action, blow);
      consider_powers(there, power);
      consider_gear(there, rest);
    }
    if (mind.temper.shrewd && stand.tile != mind.self().tile)
      stand.worth -= cost_of_arriving(there);
  }
  for (Choice* action : {&blow, &power, &rest}) {
    if (action->worth > 0) plans.push_back({stand, quick, std::move(*action)});
  }
}

std::optional<Plan> best_plan(const Mind& mind, Dice& whim) {
  if (mind.state.turn().acted) return std::nullopt;
  State imagined = mind.state;
  std::vector<Plan> plans;
  for (int budget = mind.temper.power_stands; const Stand& stand : weigh_stands(mind, whim))
    add_plans_from(mind, imagined, stand, budget-- > 0, plans);
  if (plans.empty()) return std::nullopt;
  if (mind.temper.nodes > 0 && plans.size() > 1 && !wants_out(mind))
    return best_when_played(mind, std::move(plans));
  return *std::ranges::max_element(plans, {}, &Plan::worth);
}

// A quick leap to a tile from which it has a better attack than it could walk to.
void consider_leaps(const Mind& mind, const Plan& walked, Choice& best) {
  const Unit& self = mind.self();
  if (!walked.action.command.has_attack() || mind.temper.rooted) return;
  for (const Talent* deed : deeds_of(mind.state, self)) {
    const Power& power = deed->power.value();
    if (!deed->quick || !power.effect<does::Teleport>() || may_perform(mind.state, *deed)) continue;
    for (const Aim& aim : aims_for(mind.state, self, power)) {
      Choice attack;
      consider_attacks(mind, aim.tile, attack);
      const int gain = attack.worth - cost_of_staying(mind, aim.tile) +
                       worth_of_shrine(mind, aim.tile) - walked.action.worth -
                       worth_of_shrine(mind, walked.stand.tile);
      best.consider(gain - 40, [&](Command& command) {
        write_deed(command, *deed, mind.state.map().cell(aim.tile));
      });
    }
  }
}

Command plan_turn(const Mind& mind, Dice& whim) {
  const State& state = mind.state;
  Command command;
  const std::optional<Plan> best = best_plan(mind, whim);
  if (!best) {
    command.mutable_end_turn()->set_facing(mind.temper.nodes > 0 ? best_facing_when_played(mind)
                                                                 : best_facing(mind));
    return command;
  }
  const Plan& plan = *best;
  const bool stays = plan.stand.tile == mind.self().tile;
  Choice now = stays ? plan.quick : Choice();
  // One that would be of no use after the move is done before it.
  if (!stays && plan.quick.worth == 0) consider_deeds(mind, Pace::quick, now);
  consider_leaps(mind, plan, now);
  if (now.worth > 0) return now.command;
  // Any action but an attack is weighed again on arrival, when the move's dice are known.
  if (stays || (plan.action.command.has_attack() && plan.quick.worth == 0))
    return plan.action.command;
  command.mutable_move()->set_cell(state.map().cell(plan.stand.tile));
  return command;
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  wire::Command command;
  if (known.draft && tactics.level > wire::EASY_AI) {
    command.mutable_skirmish()->mutable_choose()->set_choice(choose_in_draft(known, whim));
    return command;
  }
  if (tactics.level == wire::HARD_AI && !known.course.turn && !tactics.cautious) {
    *command.mutable_skirmish()->mutable_deploy() = deploy_for_first_blow(known, seat);
    return command;
  }
  // A deployment's only listed answer is the suggested one.
  if (tactics.level == wire::RANDOM_AI || !known.course.turn) {
    return ai::at_random(prompt_for(known, seat), whim);
  }
  Temper temper = temper_of(tactics);
  temper.rooted = tactics.never_advances;
  *command.mutable_skirmish() = plan_turn({known, temper}, whim);
  return command;
}

}  // namespace othismos::skirmish
