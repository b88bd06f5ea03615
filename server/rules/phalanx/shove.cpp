#include "server/rules/phalanx/shove.h"

#include <numeric>

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/panic.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shields.h"
#include "server/rules/sum.h"

namespace othismos::phalanx {
namespace {

constexpr std::array weight_names{"mean Arete", "men behind", "traits and gear",
                                  "pressure",   "shields up", "ground"};
using Weight = std::array<int, weight_names.size()>;

// `posts` hold at least the side's men in that file.
Weight weight_of(const State& state, Side side, int file, const Posts& posts, bool shoved) {
  int men = 0;
  int arete = 0;
  int push = 0;
  int shields = 0;
  for (const Post& post : posts) {
    if (post.place.file != file) continue;
    ++men;
    arete += post.arete;
    push += post.man->who->perks.push;
    shields += post.shield_up && post.place.rank <= centre ? 1 : 0;
  }
  const Lane& lane = state.lanes[file];
  const Feature& ground = state.feature(file);
  return {arete / std::max(1, men),
          men - 1,
          std::min(push, state.rules().shove_perks.value_or(push)),
          std::max(0, lane.pressure_for(side)),
          shoved ? shields * state.rules().shields.value_or(Shields{}).weight : 0,
          (lane.holder == side ? ground.weight : 0) + (shoved ? ground.footing : 0)};
}

Sum sum_of_weight(const State& state, Side side, int file, bool shoved) {
  Posts posts;
  for (const ManId id : state.order(side).files[file]) posts.push_back(post_of(state, id));
  const Weight weight = weight_of(state, side, file, posts, shoved);
  Sum sum(weight_names.front(), weight.front());
  for (int term = 1; term < count(weight); ++term) sum.add(weight_names[term], weight[term]);
  return sum;
}

bool is_time_to_shove(const State& state) {
  return state.walls[state.mover].cooldown == 0 && state.men_acted(state.mover) == 0;
}

void throw_open(State& state, Side side, int file) {
  for (const ManId id : state.order(side).files[file]) lay_open(state, state.man(id));
}

void drive_back(const Play& play, Side side, int file) {
  State& state = play.state;
  const Men& driven = state.order(side).files[file];
  for (const ManId id : driven)
    state.man(id).health = std::max(0, state.man(id).health - state.rules().shove_crush);
  state.man(driven.front()).prone = true;
  throw_open(state, side, file);
  sway_file(play, side, file, -state.rules().shove_won_morale);
  spread_broken_file(play, side, file);
}

}  // namespace

bool can_shove_in(const State& state, Side side, int file) {
  return state.order(other(side)).depth(file) > 0 && state.order(side).depth(file) >= 2 &&
         shift_of(state, file) == 0;
}

int lead_in_shove(const State& state, Side side, int file, const BySide<Posts>& posts) {
  const Weight ours = weight_of(state, side, file, posts[side], false);
  const Weight theirs = weight_of(state, other(side), file, posts[other(side)], true);
  return std::reduce(ours.begin(), ours.end()) - std::reduce(theirs.begin(), theirs.end());
}

wire::Odds odds_to_outroll(const State& state, int lead) {
  const auto ways = ways_to_total(as_rolled(state, state.rules().shove_dice));
  wire::Odds odds;
  for (int ours = 0; ours < count(ways); ++ours) {
    for (int theirs = 0; theirs < count(ways); ++theirs) {
      odds.set_out_of(odds.out_of() + ways[ours] * ways[theirs]);
      if (ours + lead > theirs) odds.set_ways(odds.ways() + ways[ours] * ways[theirs]);
    }
  }
  return odds;
}

wire::ShoveOption quote_shove(const State& state, Side side, int file) {
  const Sum ours = sum_of_weight(state, side, file, false);
  const Sum theirs = sum_of_weight(state, other(side), file, true);
  wire::ShoveOption option;
  option.set_side(number(side));
  option.set_file(file);
  option.set_ours(ours.total());
  option.set_theirs(theirs.total());
  ours.show(*option.mutable_our_terms());
  theirs.show(*option.mutable_their_terms());
  *option.mutable_success() = odds_to_outroll(state, ours.total() - theirs.total());
  return option;
}

Verdict check_shove_time(const State& state) {
  if (is_time_to_shove(state)) return {};
  if (const int turns = state.walls[state.mover].cooldown; turns > 0)
    return refuse(Refusal::WRONG_TIME, "The line can shove again in {} of its turns.", turns);
  return refuse(Refusal::WRONG_TIME, "Othismos needs every man ready, at the start of a cycle.");
}

Verdict check_shove(const State& state, int file) {
  if (auto refusal = check_shove_time(state)) return refusal;
  if (can_shove_in(state, state.mover, file)) return {};
  if (state.order(other(state.mover)).depth(file) == 0)
    return refuse(Refusal::BAD_TARGET, "No enemy file stands there.");
  if (state.order(state.mover).depth(file) < 2)
    return refuse(Refusal::NOT_ALLOWED, "A shove needs two of your men in the file opposite.");
  return refuse(Refusal::NOT_ALLOWED, "That file has been shoved already.");
}

std::vector<int> files_to_shove(const State& state) {
  std::vector<int> files;
  if (!is_time_to_shove(state)) return files;
  for (int file = 0; file < state.ground->files; ++file) {
    if (can_shove_in(state, state.mover, file)) files.push_back(file);
  }
  return files;
}

void shove(const Play& play, int file) {
  State& state = play.state;
  const Tunables& rules = state.rules();
  const Side side = state.mover;
  Wall& wall = state.walls[side];
  wall.cooldown = rules.shove_cooldown;
  wall.skips = true;

  auto& shoved = *play.cue().mutable_shoved();
  shoved.set_side(number(side));
  shoved.set_file(file);
  shoved.set_our_roll(play.dice.roll(rules.shove_dice));
  shoved.set_our_total(shoved.our_roll() + sum_of_weight(state, side, file, false).total());
  shoved.set_their_roll(play.dice.roll(rules.shove_dice));
  shoved.set_their_total(shoved.their_roll() +
                         sum_of_weight(state, other(side), file, true).total());
  state.lanes[file].pressure = 0;
  if (shoved.our_total() <= shoved.their_total()) {
    throw_open(state, side, file);
    return sway_file(play, side, file, -rules.shove_lost_morale);
  }
  wall.wedges.push_back(file);
  shoved.set_shift(shift_of(state, file));
  shoved.set_crush(rules.shove_crush);
  drive_back(play, other(side), file);
}

int shift_of(const State& state, int file) {
  if (has(state.walls[Side::first].wedges, file)) return shove_spaces;
  return has(state.walls[Side::second].wedges, file) ? -shove_spaces : 0;
}

}  // namespace othismos::phalanx
