#include "server/rules/phalanx/strike.h"

#include <numeric>

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/pressure.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shields.h"
#include "server/rules/sum.h"

namespace othismos::phalanx {
namespace {

constexpr std::array<std::string_view, StrikePlan::terms> term_names{
    "base", "their Arete", "depth", "shield up", "covered", "our Arete", "flank", "down", "ground"};

void add_notes(const StrikePlan& plan, wire::ActOption::Strike& odds) {
  const auto note = [&](StrikePlan::Term term, const char* name) {
    const int help = -plan.against[term];
    if (help != 0)
      odds.add_notes(fmt::format("{} {}{}", name, help > 0 ? "+" : "−", std::abs(help)));
  };
  if (plan.flank)
    odds.add_notes(fmt::format("Flank +{}, and no shield, cover or depth",
                               -plan.against[StrikePlan::flanking]));
  note(StrikePlan::depth, "Depth");
  note(StrikePlan::down, "Down");
  note(StrikePlan::shield, "Shield up");
  note(StrikePlan::cover, "Covered");
  note(StrikePlan::ground, "Ground");
}

}  // namespace

Post post_of(const State& state, const Man& man, Place place) {
  const Order& order = state.order(man.side());
  const Arete arete = arete_at(state, man, place);
  Post post{.man = &man,
            .place = place,
            .arete = arete.total(),
            .morale = arete.morale,
            .damage = man.who->perks.damage[weapon_at(place.rank) - wire::Act::SWORD],
            .behind = order.depth(place.file) - place.rank - 1,
            .shield_up = shield_up(state, man),
            .covered = covered(state, man.side(), place)};
  for (const Tie& tie : man.who->ties) {
    if (tie.bond->damage == 0) continue;
    order.for_neighbours(place,
                         [&](ManId id) { post.damage += id == tie.to ? tie.bond->damage : 0; });
  }
  return post;
}

Post post_of(const State& state, ManId man) {
  return post_of(state, state.man(man), state.place_of(state.man(man)).value());
}

StrikePlan plan_strike(const State& state, const Post& striker, const Post& target) {
  const Tunables& rules = state.rules();
  const Shields shields = rules.shields.value_or(Shields{});
  const Side side = striker.man->side();
  const int file = striker.place.file;

  StrikePlan plan{
      .dice = as_rolled(state, rules.damage[weapon_at(striker.place.rank) - wire::Act::SWORD]),
      .flank = flanks(state, side, striker.place, target.place)};
  auto& against = plan.against;
  against[StrikePlan::base] = rules.to_hit;
  against[StrikePlan::their_arete] = target.arete;
  against[StrikePlan::our_arete] = -striker.arete;
  if (plan.flank) against[StrikePlan::flanking] = -rules.flank_bonus;
  if (!plan.flank) {
    against[StrikePlan::depth] = rules.depth_bonus * target.behind;
    if (target.shield_up) against[StrikePlan::shield] = shields.to_hit;
    if (target.covered) against[StrikePlan::cover] = shields.cover;
  }
  if (target.man->prone) against[StrikePlan::down] = -rules.prone_bonus;
  if (state.lanes[file].holder == side) against[StrikePlan::ground] = -state.feature(file).to_hit;
  plan.needed = std::clamp(std::reduce(against.begin(), against.end()), 2, 20);
  plan.hitting_faces = faces_reaching(state, plan.needed);
  plan.dice.bonus +=
      striker.damage - target.man->who->perks.guard - (target.shield_up ? shields.guard : 0);
  return plan;
}

StrikePlan plan_strike(const State& state, const wire::Act& act) {
  return plan_strike(state, post_of(state, {act.hoplite()}), post_of(state, {act.target()}));
}

Chances chances_of(const StrikePlan& plan, int health) {
  const auto ways = ways_to_total(plan.dice);
  Chances chances;
  for (int extra = 0; extra < count(ways); ++extra) {
    const int damage = StrikePlan::damage_for(plan.dice.least() + extra);
    const std::uint64_t hits = ways[extra] * plan.hitting_faces;
    chances.falls += 20 * ways[extra];
    chances.harm += hits * std::min(damage, health);
    if (damage >= health) chances.kills += hits;
  }
  return chances;
}

wire::ActOption::Strike forecast_of(const State& state, const wire::Act& act) {
  const StrikePlan plan = plan_strike(state, act);
  wire::ActOption::Strike odds;
  odds.set_hit_percent(plan.hit_percent());
  odds.set_least(StrikePlan::damage_for(plan.dice.least()));
  odds.set_most(StrikePlan::damage_for(plan.dice.most()));
  odds.set_flank(plan.flank);
  Sum needed(term_names.front(), plan.against.front());
  for (int term = 1; term < StrikePlan::terms; ++term)
    needed.add(term_names[term], plan.against[term]);
  needed.show(*odds.mutable_needed());
  const Chances chances = chances_of(plan, state.man({act.target()}).health);
  odds.mutable_kill()->set_ways(chances.kills);
  odds.mutable_kill()->set_out_of(chances.falls);
  add_notes(plan, odds);
  return odds;
}

void strike(const Play& play, const wire::Act& act) {
  State& state = play.state;
  const StrikePlan plan = plan_strike(state, act);
  Man& man = state.man({act.hoplite()});
  Man& target = state.man({act.target()});
  if (act.deed() == wire::Act::JAVELIN) ++man.thrown;

  auto& struck = *play.cue().mutable_struck();
  *struck.mutable_act() = act_of(man.id, act.deed(), act.target());
  struck.set_flank(plan.flank);
  *struck.mutable_check() = play.dice.at_least(plan.needed);
  if (struck.check().passed()) {
    struck.set_damage_roll(play.dice.roll(plan.dice));
    struck.set_damage(StrikePlan::damage_for(struck.damage_roll()));
    press(state, man.side(), state.place_of(target).value().file,
          pressure_of(state, &Pressure::wound));
  }
  man.damage_dealt += std::min(struck.damage(), target.health);
  struck.set_health(target.health = std::max(0, target.health - struck.damage()));
  struck.set_injured(target.health > 0 && struck.damage() >= state.rules().injuring_blow);
  if (struck.injured()) ++target.injuries;
}

}  // namespace othismos::phalanx
