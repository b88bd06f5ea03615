#include "server/ai/phalanx/search.h"

#include "server/rules/phalanx/day.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

// One way for a move to come out. Its first two throws fall at these heights, from 0 for a die's
// lowest face to 99 for its highest.
struct Outcome {
  int chance = 0;  // In thousandths.
  std::array<int, 2> heights{50, 50};
  std::array<int, 2> dice{};  // In each throw.
};

class LoadedDice final : public Dice {
 public:
  explicit LoadedDice(const Outcome& outcome) : outcome_(outcome) {}

  // Any later die, such as one for nerve, shows its middle.
  int die(int sides) override {
    const int nth = thrown_++;
    const auto [first, second] = outcome_.dice;
    const int height = nth < first            ? outcome_.heights[0]
                       : nth < first + second ? outcome_.heights[1]
                                              : 49;
    return 1 + sides * height / 100;
  }

 private:
  Outcome outcome_;
  int thrown_ = 0;
};

// A miss, a wound and a kill.
std::array<Outcome, 3> outcomes_of(const StrikePlan& plan, int health) {
  const int rolls = plan.dice.most() - plan.dice.least() + 1;
  const int fatal = health <= 1 ? rolls : std::clamp(plan.dice.most() - health + 1, 0, rolls);
  const int hits = 50 * plan.hitting_faces;
  const int kills = hits * fatal / rolls;
  const std::array dice{1, plan.dice.dice};
  return {{{1000 - hits, {0, 0}, {1, 0}},
           {hits - kills, {99, 49 * (rolls - fatal) / rolls}, dice},
           {kills, {99, 99}, dice}}};
}

std::array<Outcome, 3> outcomes_of(const State& state, const Move& move) {
  if (move.shove) {
    const wire::Odds odds = quote_shove(state, state.mover, *move.shove).success();
    const auto wins = static_cast<int>(1000 * odds.ways() / odds.out_of());
    const int dice = state.rules().shove_dice.dice;
    return {{{wins, {99, 0}, {dice, dice}}, {1000 - wins, {0, 99}, {dice, dice}}}};
  }
  if (!is_strike(move.act.deed())) return {{{1000}}};
  return outcomes_of(plan_strike(state, move.act), state.man({move.act.target()}).health);
}

}  // namespace

Search::Search(const State& state) : root_(state), odds_(state) {}

std::vector<Move> Search::shortlist(const std::vector<wire::Act>& acts,
                                    const std::vector<int>& shoves) const {
  return phalanx::shortlist(root_, Appraisal(root_, odds_), acts, shoves, Breadth::wide);
}

int Search::worth_of(const Move& move, int further, int to_beat) {
  return worth_of(root_, move, further, to_beat);
}

int Search::worth_of(const State& state, const Move& move, int further, int to_beat) {
  int worth = 0;
  int unweighed = 1000;
  for (const Outcome& outcome : outcomes_of(state, move)) {
    if (outcome.chance == 0) continue;
    State& tried = tried_.at(further) = state;
    LoadedDice dice(outcome);
    untold_.clear();
    const Play play{tried, dice, untold_};
    move.shove ? take_shove(play, *move.shove) : take_turn(play, move.act);
    carry_on(play);
    unweighed -= outcome.chance;
    const int needed = unweighed == 0 ? (1000 * to_beat - worth) / outcome.chance : hopeless;
    worth += outcome.chance * worth_of(tried, further, std::max(needed, hopeless));
  }
  return worth / 1000;
}

int Search::worth_of(const State& state, int further, int to_beat) {
  const Appraisal now(state, odds_);
  if (further == 0 || state.phase != wire::Clash::FIGHTING) return now.worth_to(root_.mover);
  const int sign = state.mover == root_.mover ? 1 : -1;
  int best = hopeless;
  for (const Move& move :
       phalanx::shortlist(state, now, open_acts(state), files_to_shove(state), Breadth::narrow)) {
    best = std::max(best, sign * worth_of(state, move, further - 1, hopeless));
    if (sign < 0 && -best < to_beat) break;
  }
  return sign * best;
}

}  // namespace othismos::phalanx
