#include "server/ai/phalanx/appraisal.h"

#include <cmath>

#include <numeric>

#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

constexpr int a_victory = 14'000;
constexpr int a_man = 600;  // Beyond his health: a step towards the rout.
constexpr int a_turn = 450;
constexpr int a_point_of_pressure = 30;
constexpr int a_flanker = 160;  // For the cycles beyond his next blow.
constexpr int a_leader = 900;
constexpr std::array a_point_of_arete{60, 50, 20, 20};  // By rank.

// The share of a man that is left, in percent, by how much morale he can lose before he flees.
constexpr std::array courage{0, 55, 72, 83, 90, 95, 98, 100};

// What a side's three best blows count for, in percent. The enemy can answer those of the side that
// waits.
constexpr std::array movers_blows{85, 45, 20};
constexpr std::array waiters_blows{55, 30, 12};
// The blow of a man who must wait for a new cycle.
constexpr int spent_blow = 50;

int turns_to_pause(const State& state) {
  int mark = 0;
  for (const int reprieve : state.rules().reprieves) {
    if (reprieve < state.fatigue) mark = std::max(mark, reprieve);
  }
  return state.fatigue - mark;
}

}  // namespace

Appraisal::ShoveOdds::ShoveOdds(const State& state) {
  for (int lead = -widest; lead <= widest; ++lead) {
    const wire::Odds odds = odds_to_outroll(state, lead);
    percents_[lead + widest] = static_cast<int>(100 * odds.ways() / odds.out_of());
  }
}

Appraisal::Appraisal(const State& state, const ShoveOdds& odds)
    : state_(state),
      odds_(odds),
      posts_{{posts_of(state, Side::first), posts_of(state, Side::second)}},
      stakes_(state.men.size()) {
  for (const Posts& posts : posts_.values) {
    for (const Post& post : posts) {
      const int health = post.man->health;
      const int worth = worth_of_man(post, health, post.morale);
      const int wound = std::min(health - 1, 6);
      const int loss = worth - worth_of_man(post, health - wound, post.morale);
      stakes_[post.man->id.value] = {&post, worth, loss / std::max(1, wound)};
    }
  }
}

int Appraisal::worth_to(Side side) const {
  if (state_.result) {
    const auto& winner = state_.result->winner;
    return !winner ? 0 : winner == side ? a_victory : -a_victory;
  }
  const auto strength = [&](Side of) {
    return worth_of_men(of) + worth_of_blows(of) + worth_of_shoves(of) -
           (state_.walls[of].skips ? a_turn : 0);
  };
  return std::clamp(strength(side) - strength(other(side)), 1 - a_victory, a_victory - 1);
}

// A point of health counts for more the nearer a man is to his end, and for less behind the spears.
int Appraisal::worth_of_man(const Post& post, int health, int morale) const {
  const Tunables& rules = state_.rules();
  const int margin = std::min(morale - rules.least_morale, count(courage) - 1);
  if (health <= 0 || margin <= 0) return 0;
  const int whole = 100 * rules.health + 3 * rules.health * rules.health;
  const int wounds = rules.health - health;
  const int wounded =
      (100 * wounds + 3 * wounds * wounds) * (post.place.rank >= rear ? 6 : 10) / 10;
  const bool leads = state_.walls[post.man->side()].leader == post.man->id;
  const int life = a_man + whole - wounded +
                   (leads ? a_leader * (rules.health + health) / (2 * rules.health) : 0);
  const int arete = post.arete + morale - post.morale;
  return life * courage[margin] / 100 + (arete - 12) * a_point_of_arete[post.place.rank];
}

// It counts what the side has lost, so that a larger levy does not hide it.
int Appraisal::worth_of_men(Side side) const {
  const Tunables& rules = state_.rules();
  const Wall& wall = state_.walls[side];
  const int whole = a_man + 100 * rules.health + 3 * rules.health * rules.health;
  int worth = -wall.lost * whole - 1500 / std::max(1, wall.routs_at() - wall.lost);
  for (const Post& post : posts_[side]) {
    worth += stakes_[post.man->id.value].worth - whole;
    if (post.man->prone) worth -= a_turn / 2;
  }
  return worth;
}

int Appraisal::worth_of_blow(const Post& target, const StrikePlan& plan) const {
  const Stake& stake = stakes_[target.man->id.value];
  const int least = StrikePlan::damage_for(plan.dice.least());
  const int rolls = StrikePlan::damage_for(plan.dice.most()) - least + 1;
  const int wounds = std::clamp(target.man->health - least, 0, rolls);
  const int worth = wounds * (2 * least + wounds - 1) / 2 * stake.a_point +
                    (rolls - wounds) * (stake.worth + a_turn);
  return worth * plan.hitting_faces / (20 * rolls);
}

int Appraisal::worth_of_blows(Side side) const {
  std::array<int, movers_blows.size()> best{};
  int flankers = 0;
  for (const Post& striker : posts_[side]) {
    int worth = 0;
    bool flanks = false;
    for_blows(state_, striker, posts_[other(side)],
              [&](const Post& target, const StrikePlan& plan) {
                worth = std::max(worth, worth_of_blow(target, plan));
                flanks |= plan.flank;
              });
    flankers += flanks ? 1 : 0;
    if (striker.man->acted) worth = worth * spent_blow / 100;
    for (int& kept : best) {
      if (worth > kept) std::swap(worth, kept);
    }
  }
  const auto& shares = state_.mover == side && !state_.arraying() ? movers_blows : waiters_blows;
  return std::inner_product(best.begin(), best.end(), shares.begin(), 0) / 100 +
         flankers * a_flanker;
}

int Appraisal::harm_to_file(Side side, int file, int health, int morale) const {
  int harm = 0;
  for (const Post& post : posts_[side]) {
    if (post.place.file != file) continue;
    harm += stakes_[post.man->id.value].worth -
            worth_of_man(post, post.man->health - health, post.morale - morale);
  }
  return harm;
}

int Appraisal::percent_to_shove(Side side, int file) const {
  return odds_.at(lead_in_shove(state_, side, file, posts_));
}

int Appraisal::worth_of_shove(Side side, int file) const {
  const Tunables& rules = state_.rules();
  const int percent = percent_to_shove(side, file);
  const int won =
      harm_to_file(other(side), file, rules.shove_crush, rules.shove_won_morale) + a_turn;
  const int lost = harm_to_file(side, file, 0, rules.shove_lost_morale);
  const int worth = (won * percent - lost * (100 - percent)) / 100 - 2 * a_turn;
  // A shove that is not yet worth making may be built on.
  return std::max(worth, won * percent * percent / 40'000);
}

// In percent.
int Appraisal::nearness_of_shove(Side side) const {
  const Wall& wall = state_.walls[side];
  const int acted = state_.men_acted(side);
  const int ready = count(posts_[side]) - acted;
  const int to_cycle = acted == 0 ? 0 : std::min(ready, call_in(state_, side).value_or(ready) + 1);
  const int turns = 2 * std::max(wall.cooldown, to_cycle) + (state_.mover == side ? 0 : 1);
  if (state_.arraying() || turns >= turns_to_pause(state_)) return 0;
  return 20 + 140 / (2 + turns);
}

int Appraisal::worth_of_shoves(Side side) const {
  int best = 0;
  int pressure = 0;
  for (int file = 0; file < state_.ground->files; ++file) {
    pressure += std::max(0, state_.lanes[file].pressure_for(side));
    if (can_shove_in(state_, side, file)) best = std::max(best, worth_of_shove(side, file));
  }
  return best * nearness_of_shove(side) / 100 + pressure * a_point_of_pressure;
}

std::optional<double> estimate(const State& state) {
  // The lead at which a side wins e times as often as it loses, as fitted to 250 matches of normal
  // AIs.
  constexpr double telling_lead = 8500;
  if (state.phase != wire::Clash::FIGHTING) return std::nullopt;
  const Appraisal::ShoveOdds odds(state);
  return 1 / (1 + std::exp(-Appraisal(state, odds).worth_to(Side::first) / telling_lead));
}

}  // namespace othismos::phalanx
