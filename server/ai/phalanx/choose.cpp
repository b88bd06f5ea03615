#include "server/ai/phalanx/choose.h"

#include "server/ai/phalanx/greedy.h"
#include "server/ai/phalanx/search.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

// What tells one level from another.
struct Skill {
  int noise = 0;     // The most that chance adds to a move's worth.
  int slips = 0;     // Pairs of men whom it puts in each other's places.
  int pondered = 0;  // The best moves, to each of which it looks for the enemy's best answer.
};

Skill skill_of(const Tactics& tactics) {
  if (tactics.greedy) return {};
  switch (tactics.level) {
    case wire::HARD_AI: return {10, 0, 4};
    case wire::NORMAL_AI: return {350, 1};
    case wire::EASY_AI: return {1500, 6};
    default: return {};
  }
}

void slip(Order& order, Dice& whim) {
  const Men men = order.placed();
  const Place a = order.place_of(men[whim.pick(count(men))]).value();
  const Place b = order.place_of(men[whim.pick(count(men))]).value();
  std::swap(order.files[a.file][a.rank], order.files[b.file][b.rank]);
}

Plan plan_for(const State& state, Side side, const Tactics& tactics, Dice& whim) {
  // Width is worth nothing where nobody can be outflanked.
  const bool deep =
      state.ground->files < widest_ground && (tactics.level == wire::HARD_AI || tactics.greedy);
  const auto formation = tactics.formation.value_or(deep ? wire::SQUARE : formations[whim.pick(2)]);
  Plan plan = suggest_plan(state, side, formation);
  for (int slips = skill_of(tactics).slips; slips > 0; --slips) slip(plan.order, whim);
  if (!tactics.shuffled && tactics.level != wire::RANDOM_AI) return plan;
  Men men = men_at_hand(state, side);
  for (int left = count(men); left > 1; --left) std::swap(men[left - 1], men[whim.pick(left)]);
  plan.order = draw_up(state, formation, men);
  return plan;
}

std::vector<wire::Act> acts_to_weigh(const State& state, const Tactics& tactics, Dice& whim) {
  std::vector<wire::Act> acts = open_acts(state);
  if (!tactics.any_man) return acts;
  Men ready = state.order(state.mover).placed();
  std::erase_if(ready, [&](ManId id) { return state.man(id).acted; });
  const ManId drawn = ready[whim.pick(count(ready))];
  std::erase_if(acts, [&](const wire::Act& act) { return act.hoplite() != drawn.value; });
  return acts;
}

Move best_move(const State& state, const Tactics& tactics, Dice& whim) {
  const Skill skill = skill_of(tactics);
  std::vector<wire::Act> acts = acts_to_weigh(state, tactics, whim);
  std::vector<int> shoves = files_to_shove(state);
  if (tactics.shoving == Tactics::Shoving::never || tactics.cautious) shoves.clear();
  if (tactics.shoving == Tactics::Shoving::always && !shoves.empty()) acts.clear();

  if (tactics.level == wire::RANDOM_AI) {
    const int drawn = whim.pick(count(acts) + count(shoves));
    return drawn < count(acts) ? Move{acts[drawn]} : Move{.shove = shoves[drawn - count(acts)]};
  }

  Search search(state);
  std::vector<std::pair<int, Move>> weighed;
  const auto rank = [&](int further) {
    int best = Search::hopeless + skill.noise;
    for (auto& [worth, move] : weighed) {
      worth = search.worth_of(move, further, best - skill.noise) + whim.die(skill.noise);
      best = std::max(best, worth);
    }
    std::ranges::stable_sort(weighed, std::greater{}, [](const auto& one) { return one.first; });
  };
  for (Move& move : search.shortlist(acts, shoves)) weighed.emplace_back(0, std::move(move));
  rank(0);
  weighed.resize(std::clamp(skill.pondered, 1, count(weighed)));
  if (count(weighed) > 1) rank(1);
  return weighed.front().second;
}

Command action_for(const State& state, const Tactics& tactics, Dice& whim) {
  const bool greedy = tactics.greedy || (state.puzzle && state.mover == Side::second);
  const Move move = greedy ? Move{greedy_act(state)} : best_move(state, tactics, whim);
  Command command;
  if (move.shove) {
    command.mutable_shove()->set_file(*move.shove);
  } else {
    *command.mutable_act() = move.act;
  }
  return command;
}

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  wire::Command command;
  if (known.arraying()) {
    *command.mutable_phalanx()->mutable_array() =
        to_wire(plan_for(known, known.side_of(seat).value(), tactics, whim));
  } else {
    *command.mutable_phalanx() = action_for(known, tactics, whim);
  }
  return command;
}

}  // namespace othismos::phalanx
