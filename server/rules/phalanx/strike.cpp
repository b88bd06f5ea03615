#include "server/rules/phalanx/strike.h"

#include <numeric>

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/deeds.h"

namespace othismos::phalanx {

StrikePlan plan_strike(const State& state, const wire::Act& act) {
  const Tunables& rules = state.rules();
  const Man& man = state.man({act.hoplite()});
  const Man& target = state.man({act.target()});
  const Place at = state.place_of(target).value();
  const int weapon = act.deed() - wire::Act::SWORD;

  StrikePlan plan{.dice = rules.damage[weapon],
                  .flank = flanks(state, man.side(), state.place_of(man).value(), at)};
  if (!plan.flank) plan.depth = state.order(target.side()).depth(at.file) - at.rank - 1;
  plan.against = Sum("base", rules.to_hit)
                     .add("their Arete", arete_of(state, target).total())
                     .add("depth", rules.depth_bonus * plan.depth)
                     .add("our Arete", -arete_of(state, man).total())
                     .add("flank", plan.flank ? -rules.flank_bonus : 0)
                     .add("down", target.prone ? -rules.prone_bonus : 0);
  plan.dice.bonus += man.who->perks.damage[weapon] - target.who->perks.guard;
  for (const Tie& tie : ties_at_hand(state, man)) plan.dice.bonus += tie.bond->damage;
  return plan;
}

wire::ActOption::Strike forecast_of(const State& state, const wire::Act& act) {
  const Tunables& rules = state.rules();
  const StrikePlan plan = plan_strike(state, act);
  const Man& target = state.man({act.target()});
  wire::ActOption::Strike odds;
  odds.set_hit_percent(5 * plan.hitting_faces());
  odds.set_least(StrikePlan::damage_for(plan.dice.least()));
  odds.set_most(StrikePlan::damage_for(plan.dice.most()));
  odds.set_flank(plan.flank);
  plan.against.show(*odds.mutable_needed());

  const auto ways = ways_to_total(plan.dice);
  std::uint64_t fatal = 0;
  for (int extra = 0; extra < count(ways); ++extra) {
    if (StrikePlan::damage_for(plan.dice.least() + extra) >= target.health) fatal += ways[extra];
  }
  odds.mutable_kill()->set_ways(fatal * plan.hitting_faces());
  odds.mutable_kill()->set_out_of(20 * std::reduce(ways.begin(), ways.end()));

  if (plan.flank) odds.add_notes(fmt::format("Flank +{}, and no depth", rules.flank_bonus));
  if (plan.depth > 0) odds.add_notes(fmt::format("Depth −{}", plan.depth * rules.depth_bonus));
  if (target.prone) odds.add_notes(fmt::format("Down +{}", rules.prone_bonus));
  return odds;
}

void strike(const Play& play, const wire::Act& act) {
  const StrikePlan plan = plan_strike(play.state, act);
  Man& man = play.state.man({act.hoplite()});
  Man& target = play.state.man({act.target()});
  if (act.deed() == wire::Act::JAVELIN) ++man.thrown;

  auto& struck = *play.cue().mutable_struck();
  *struck.mutable_act() = act_of(man.id, act.deed(), act.target());
  struck.set_flank(plan.flank);
  *struck.mutable_check() = play.dice.at_least(plan.needed());
  if (struck.check().passed()) {
    struck.set_damage_roll(play.dice.roll(plan.dice));
    struck.set_damage(StrikePlan::damage_for(struck.damage_roll()));
  }
  man.damage_dealt += std::min(struck.damage(), target.health);
  struck.set_health(target.health = std::max(0, target.health - struck.damage()));
  struck.set_injured(target.health > 0 && struck.damage() >= play.state.rules().injuring_blow);
  if (struck.injured()) ++target.injuries;
}

}  // namespace othismos::phalanx
