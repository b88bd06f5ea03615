#include "server/ai/phalanx/shortlist.h"

namespace othismos::phalanx {
namespace {

using wire::Act;

// How many of each deed a list takes, in the order of Act::Deed.
constexpr std::array<int, Act::Deed_ARRAYSIZE> narrow_list{0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1};
constexpr std::array<int, Act::Deed_ARRAYSIZE> wide_list{0, 3, 3, 2, 3, 3, 1, 2, 2, 2, 3, 2, 1};

int vigour_of(const Post& post) { return 3 * post.man->health + 2 * post.arete + 2 * post.morale; }

// It ranks an act only among those of its own deed. One that promises nothing is not tried.
int promise_of(const State& state, const Appraisal& now, const Act& act) {
  const Tunables& rules = state.rules();
  const Post& man = now.post(act.hoplite());
  const auto target = [&]() -> const Post& { return now.post(act.target()); };
  const auto wounds = [&](const Post& post) { return rules.health - post.man->health; };
  const auto shove_by = [&](Side side) { return now.percent_to_shove(side, man.place.file); };
  switch (act.deed()) {
    case Act::SWAP:
      return target().place.rank == man.place.rank
                 ? 0
                 : (vigour_of(man) - vigour_of(target())) * (target().place.rank == centre ? 3 : 1);
    case Act::MANOEUVRE:
      return vigour_of(man) + 10 * (man.place.rank - state.order(state.mover).depth(act.target()));
    case Act::HEAL: return wounds(target()) + rules.most_morale - target().morale;
    case Act::HOLD:
      return (man.man->prone ? 20 : 0) + (man.man->open ? 1 + wounds(man) : 0) +
             3 * std::max(0, -man.morale);
    case Act::BASH:
      return (target().shield_up ? 40 + 4 * wounds(target()) : 0) + shove_by(state.mover);
    case Act::COVER: return 1 + wounds(target()) + (target().man->prone ? 20 : 0);
    // The hindmost man is missed the least.
    case Act::PUSH:
      return std::max(shove_by(state.mover), shove_by(other(state.mover))) + 1 + man.place.rank;
    case Act::STEADY:
      return 2 * (rules.most_morale - target().morale) + (support - target().place.rank);
    case Act::CALL: return 1;
    default: return 1 + now.worth_of_blow(target(), plan_strike(state, man, target()));
  }
}

}  // namespace

std::vector<Move> shortlist(const State& state, const Appraisal& now, const std::vector<Act>& acts,
                            std::vector<int> shoves, Breadth breadth) {
  std::vector<std::pair<int, const Act*>> ranked;
  ranked.reserve(acts.size());
  for (const Act& act : acts) ranked.emplace_back(promise_of(state, now, act), &act);
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& one) { return one.first; });

  std::vector<Move> moves;
  auto room = breadth == Breadth::wide ? wide_list : narrow_list;
  std::array<bool, widest_ground> pushed{};
  for (const auto& [promise, act] : ranked) {
    if (act->deed() == Act::PUSH &&
        std::exchange(pushed[now.post(act->hoplite()).place.file], true))
      continue;
    if (promise > 0 && room[act->deed()]-- > 0) moves.push_back({*act});
  }
  if (moves.empty() && !ranked.empty()) moves.push_back({*ranked.front().second});

  std::ranges::stable_sort(shoves, std::greater{},
                           [&](int file) { return now.percent_to_shove(state.mover, file); });
  shoves.resize(std::min(count(shoves), breadth == Breadth::wide ? 3 : 1));
  for (const int file : shoves) moves.push_back({.shove = file});
  return moves;
}

}  // namespace othismos::phalanx
