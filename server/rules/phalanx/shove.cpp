#include "server/rules/phalanx/shove.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/sum.h"

namespace othismos::phalanx {
namespace {

Sum weight_of(const State& state, Side side, int file) {
  const Men& men = state.order(side).files[file];
  int arete = 0;
  int push = 0;
  for (const ManId id : men) {
    arete += arete_of(state, state.man(id)).total();
    push += state.man(id).who->perks.push;
  }
  return Sum("mean Arete", arete / count(men))
      .add("men behind", count(men) - 1)
      .add("traits and gear", push);
}

wire::Odds odds_to_outroll(Throw dice, int lead) {
  const auto ways = ways_to_total(dice);
  wire::Odds odds;
  for (int ours = 0; ours < count(ways); ++ours) {
    for (int theirs = 0; theirs < count(ways); ++theirs) {
      odds.set_out_of(odds.out_of() + ways[ours] * ways[theirs]);
      if (ours + lead > theirs) odds.set_ways(odds.ways() + ways[ours] * ways[theirs]);
    }
  }
  return odds;
}

}  // namespace

Verdict check_shove_time(const State& state) {
  const Wall& wall = state.walls[state.mover];
  if (wall.cooldown > 0) {
    return refuse(Refusal::WRONG_TIME, "The line can shove again in {} of its turns.",
                  wall.cooldown);
  }
  if (std::ranges::any_of(wall.order.placed(), [&](ManId id) { return state.man(id).acted; })) {
    return refuse(Refusal::WRONG_TIME, "Othismos needs every man ready, at the start of a cycle.");
  }
  return {};
}

Verdict check_shove(const State& state, int file) {
  if (auto refusal = check_shove_time(state)) return refusal;
  if (state.order(other(state.mover)).depth(file) == 0) {
    return refuse(Refusal::BAD_TARGET, "No enemy file stands there.");
  }
  if (state.order(state.mover).depth(file) < 2) {
    return refuse(Refusal::NOT_ALLOWED, "A shove needs two of your men in the file opposite.");
  }
  if (shift_of(state, file) == 0) return {};
  return refuse(Refusal::NOT_ALLOWED, "That file has been shoved already.");
}

std::vector<wire::ShoveOption> open_shoves(const State& state) {
  std::vector<wire::ShoveOption> options;
  if (check_shove_time(state)) return options;
  for (int file = 0; file < state.ground->files; ++file) {
    if (check_shove(state, file)) continue;
    wire::ShoveOption& option = options.emplace_back();
    option.set_file(file);
    const Sum ours = weight_of(state, state.mover, file);
    const Sum theirs = weight_of(state, other(state.mover), file);
    option.set_ours(ours.total());
    option.set_theirs(theirs.total());
    ours.show(*option.mutable_our_terms());
    theirs.show(*option.mutable_their_terms());
    *option.mutable_success() =
        odds_to_outroll(state.rules().shove_dice, option.ours() - option.theirs());
  }
  return options;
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
  shoved.set_our_total(shoved.our_roll() + weight_of(state, side, file).total());
  shoved.set_their_roll(play.dice.roll(rules.shove_dice));
  shoved.set_their_total(shoved.their_roll() + weight_of(state, other(side), file).total());
  if (shoved.our_total() <= shoved.their_total()) {
    return sway_file(play, side, file, -rules.shove_lost_morale);
  }
  wall.wedges.push_back(file);
  shoved.set_shift(shift_of(state, file));
  shoved.set_crush(rules.shove_crush);
  const Men& driven = state.order(other(side)).files[file];
  for (const ManId id : driven)
    state.man(id).health = std::max(0, state.man(id).health - rules.shove_crush);
  state.man(driven.front()).prone = true;
  sway_file(play, other(side), file, -rules.shove_won_morale);
}

int shift_of(const State& state, int file) {
  if (has(state.walls[Side::first].wedges, file)) return shove_spaces;
  return has(state.walls[Side::second].wedges, file) ? -shove_spaces : 0;
}

}  // namespace othismos::phalanx
