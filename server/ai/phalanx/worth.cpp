#include "server/ai/phalanx/worth.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/strike.h"

namespace othismos::phalanx {
namespace {

constexpr int a_man = 700;  // Beyond his health: a step towards the rout.
constexpr int a_point_of_arete = 70;
constexpr int an_ordinary_turn = 330;
constexpr int a_better_moment = 700;  // What the cooldown may cost.

// A point of health counts for more the nearer a man is to his end.
int worth_of_health(const State& state, const Man& man, int points) {
  return std::min(points, man.health) * (100 + 8 * (state.rules().health - man.health));
}

int harm_of_swaying(const State& state, const Man& man, int points) {
  const int margin = arete_of(state, man).morale - state.rules().least_morale;
  if (points >= margin) return a_man + worth_of_health(state, man, man.health);
  return points * (a_point_of_arete + 250 / (margin - points + 1));
}

int harm_to_file(const State& state, Side side, int file, int points, ManId except = {-1}) {
  int harm = 0;
  for (const ManId id : state.order(side).files[file]) {
    if (id != except) harm += harm_of_swaying(state, state.man(id), points);
  }
  return harm;
}

int worth_of_strike(const State& state, const wire::Act& act) {
  const StrikePlan plan = plan_strike(state, act);
  const Man& target = state.man({act.target()});
  const int file = state.place_of(target).value().file;
  const int fall = a_man + harm_to_file(state, target.side(), file, 1, target.id) / 2;
  int worth = 0;
  for (int roll = plan.dice.least(); roll <= plan.dice.most(); ++roll) {
    const int damage = StrikePlan::damage_for(roll);
    worth += worth_of_health(state, target, damage);
    if (damage >= state.rules().injuring_blow) worth += a_point_of_arete;
    if (damage >= target.health) worth += fall;
  }
  return worth * plan.hitting_faces() / (20 * (plan.dice.most() - plan.dice.least() + 1));
}

int vigour_of(const State& state, const Man& man) {
  return 60 * man.health + 40 * arete_of(state, man).total();
}

// Brings a fresher man forward, and takes a wounded one out of the spears' reach.
int worth_of_swap(const State& state, const Man& man, const Man& relieved) {
  const Place to = state.place_of(relieved).value();
  if (to.rank == state.place_of(man).value().rank) return -50;
  return (vigour_of(state, man) - vigour_of(state, relieved)) / (to.rank == centre ? 1 : 3) - 60;
}

// An empty file either faces an enemy who is flanking, or is a place to flank from.
int worth_of_manoeuvre(const State& state, const Man& man, int file) {
  const Order& ours = state.order(man.side());
  const Order& enemy = state.order(other(man.side()));
  const Place from = state.place_of(man).value();
  if (ours.depth(file) > 0) return 60 * (ours.depth(from.file) - ours.depth(file) - 1) - 20;
  const bool useful = enemy.depth(file - 1) + enemy.depth(file) + enemy.depth(file + 1) > 0;
  if (!useful) return -200;
  return vigour_of(state, man) / 3 - (enemy.depth(file) > 0 ? 220 : 60);
}

int worth_of_healing(const State& state, const Man& man) {
  const Tunables& rules = state.rules();
  const int morale =
      std::min(rules.healing_morale, rules.most_morale - arete_of(state, man).morale);
  return 70 * std::min(3, rules.health - man.health) +
         a_point_of_arete * (morale + std::min(1, man.injuries)) / 2;
}

int worth_of_holding(const State& state, const Man& man) {
  if (man.prone) return 2 * an_ordinary_turn;
  return arete_of(state, man).morale < 0 ? std::min(600, harm_of_swaying(state, man, 1)) : 0;
}

}  // namespace

int worth_of(const State& state, const wire::Act& act) {
  const Man& man = state.man({act.hoplite()});
  switch (act.deed()) {
    case wire::Act::HOLD: return worth_of_holding(state, man);
    case wire::Act::SWAP: return worth_of_swap(state, man, state.man({act.target()}));
    case wire::Act::MANOEUVRE: return worth_of_manoeuvre(state, man, act.target());
    case wire::Act::HEAL: return worth_of_healing(state, state.man({act.target()}));
    default: return worth_of_strike(state, act);
  }
}

int worth_of(const State& state, const wire::ShoveOption& shove) {
  const Tunables& rules = state.rules();
  const auto percent = static_cast<int>(100 * shove.success().ways() / shove.success().out_of());
  const Side enemy = other(state.mover);
  int won = harm_to_file(state, enemy, shove.file(), rules.shove_won_morale);
  for (const ManId id : state.order(enemy).files[shove.file()]) {
    const Man& man = state.man(id);
    won += worth_of_health(state, man, rules.shove_crush) +
           (man.health <= rules.shove_crush ? a_man : 0);
  }
  // The wedge can be flanked from each file beside it, and those strike first.
  for (const int beside : {shove.file() - 1, shove.file() + 1}) {
    won -= 50 * std::min(2, state.order(enemy).depth(beside));
  }
  const int lost = harm_to_file(state, state.mover, shove.file(), rules.shove_lost_morale);
  return (won * percent - lost * (100 - percent)) / 100 - 2 * an_ordinary_turn - a_better_moment;
}

}  // namespace othismos::phalanx
