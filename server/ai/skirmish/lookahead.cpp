#include "server/ai/skirmish/lookahead.h"

#include "server/ai/skirmish/judgement.h"
#include "server/ai/skirmish/perils.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

constexpr int lucks = 7;  // A prime, so that every stride below visits them all.
// So that the same blow from a dozen tiles doesn't crowd out a spell.
constexpr int most_of_a_kind = 7;

// Over all the lucks, each die in turn falls once in each equal part of its range. Every plan meets
// the same dice, so none is chosen for a lucky roll.
class EvenDice final : public Dice {
 public:
  explicit EvenDice(int luck) : luck_(luck) {}

  int die(int sides) override {
    const int stride = rolls_++ % (lucks - 1) + 1;
    const int part = (luck_ * stride + rolls_) % lucks;
    return sides * (2 * part + 1) / (2 * lucks) + 1;
  }

 private:
  int luck_;
  int rolls_ = 0;
};

// Any part of the plan that the dice have spoilt is left out.
State after(const Mind& mind, const Plan& plan, EvenDice dice) {
  State state = mind.state;
  const Seat seat = mind.self().who->seat;
  Cues cues;
  const auto goes_on = [&] {
    return state.course.turn && state.course.turns == mind.state.course.turns &&
           state.active().id == mind.self().id;
  };
  const auto attempt = [&](const Command& order) {
    wire::Command command;
    *command.mutable_skirmish() = order;
    if (goes_on() && !check(state, seat, command)) apply({state, dice, cues}, seat, command);
  };
  Command order;
  order.mutable_move()->set_cell(state.map().cell(plan.stand.tile));
  if (plan.stand.tile != mind.self().tile) attempt(order);
  if (plan.quick.worth > 0) attempt(plan.quick.command);
  attempt(plan.action.command);
  if (!goes_on()) return state;
  order.mutable_end_turn()->set_facing(best_facing({state, mind.temper}));
  attempt(order);
  return state;
}

// Friends do best near enough to help each other, but not side by side, where one spell takes both.
int worth_of_spacing(const Mind& mind, Tile tile) {
  int worth = 0;
  for (const Unit& ally : mind.state.units) {
    if (!ally.standing() || mind.is_foe(ally) || ally.id == mind.self().id) continue;
    const int steps = steps_between(ally.body(), mind.self().body_at(tile));
    if (steps <= 3) worth += steps == 1 ? -10 : 50;
  }
  return worth;
}

// What is still made of the rule of thumb, on the scale of `judge`. It sees further than the ribbon
// does; and it grows impatient, so that a side that is ahead goes on to finish the fight.
double leaning_to(const Mind& mind, const Plan& plan) {
  const Command& action = plan.action.command;
  const double lateness = mind.state.course.turns / 50.0;
  const double stand = (1 + 0.4 * lateness) * plan.stand.worth -
                       0.17 * worth_of_shrine(mind, plan.stand.tile) +
                       worth_of_spacing(mind, plan.stand.tile) + 0.15 * plan.quick.worth;
  if (action.has_attack() || action.has_perform())
    return (stand + 0.9 * plan.action.worth) / 1000 - 0.06;
  if (action.has_cast() || action.has_use())
    return (stand + 0.52 * plan.action.worth) / 1000 + 0.03;
  return stand / 1000 - 0.16 - 0.53 * lateness;
}

double promise_of(const Mind& mind, const Plan& plan) {
  double sum = 0;
  for (int luck = 0; luck < lucks; ++luck)
    sum += judge(after(mind, plan, EvenDice(luck)), mind.self().side());
  return sum / lucks + leaning_to(mind, plan);
}

}  // namespace

Plan best_when_played(const Mind& mind, std::vector<Plan> plans) {
  std::ranges::stable_sort(plans, std::greater{}, &Plan::worth);
  std::map<Command::KindCase, int> tried;
  const Plan* best = &plans.front();
  double most = std::numeric_limits<double>::lowest();
  for (int nodes = mind.temper.nodes; const Plan& plan : plans) {
    if (++tried[plan.action.command.kind_case()] > most_of_a_kind) continue;
    nodes -= lucks;
    if (nodes < 0) break;
    const double promise = promise_of(mind, plan);
    if (promise <= most) continue;
    most = promise;
    best = &plan;
  }
  return *best;
}

Facing best_facing_when_played(const Mind& mind) {
  const Facing likeliest = best_facing(mind);
  if (mind.self().omen) return likeliest;
  return std::ranges::max(facings, {}, [&](Facing facing) {
    State state = mind.state;
    wire::Command command;
    command.mutable_skirmish()->mutable_end_turn()->set_facing(facing);
    MiddleDice dice;
    Cues cues;
    apply({state, dice, cues}, mind.self().who->seat, command);
    return std::pair(-cost_of_facing(mind, facing),
                     judge(state, mind.self().side()) + (facing == likeliest ? 0.02 : 0));
  });
}

}  // namespace othismos::skirmish
