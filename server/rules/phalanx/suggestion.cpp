// The one-click arrangement: the best men first, and then any swap that improves the whole.
#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"

namespace othismos::phalanx {
namespace {

// How much of the fighting falls to each rank, then to the queue, and to the reserve.
constexpr std::array shares{10, 8, 4, 3, 3, 0};
constexpr int plain_stake = 20;
constexpr int a_man_by_his_leader = 30 * plain_stake;

int merit_of(const State& state, const Man& man, int share_index, std::optional<Place> place) {
  const Arete arete = arete_at(state, man, place);
  const Perks& perks = man.who->perks;
  int merit = 2 * arete.total() + man.health;
  // Past this, one bad check would send him running.
  if (arete.morale <= state.rules().least_morale + 2) merit -= 12;
  if (share_index == front) merit += perks.nerve / 2 + 2 * perks.guard;
  if (share_index < rank_count) merit += 2 * perks.damage[std::min<int>(share_index, rear)];
  if (share_index == support) merit += 2 * perks.healing;
  return merit * shares[share_index];
}

// How much it matters who stands in the file: more where a shove will tell, and less where the
// ground does the work.
int stake_in(const State& state, Side side, int file) {
  const Feature& ground = state.feature(file);
  const bool ours = state.lanes[file].holder == side;
  return plain_stake + (ours ? ground.weight + ground.to_hit : 0) + (ground.gaps ? 1 : 0) -
         ground.footing - (ground.sheltered ? 2 : 0);
}

int merit_of(const State& state, Side side) {
  const Order& order = state.order(side);
  int merit = 0;
  const std::optional<ManId>& leader = state.walls[side].leader;
  order.for_each([&](ManId id, Place place) {
    merit += stake_in(state, side, place.file) * merit_of(state, state.man(id), place.rank, place);
    if (id == leader) order.for_neighbours(place, [&](ManId) { merit += a_man_by_his_leader; });
  });
  for (const ManId id : order.queue)
    merit += plain_stake * merit_of(state, state.man(id), rank_count, std::nullopt);
  return merit;
}

Men most_hurt(const State& state, Side side) {
  const auto harm = [&](ManId id) {
    const Man& man = state.man(id);
    return std::min(state.rules().tending_health, state.rules().health - man.health) +
           2 * man.injuries;
  };
  Men men = men_at_hand(state, side);
  std::erase_if(men, [&](ManId id) { return harm(id) == 0; });
  std::ranges::stable_sort(men, std::greater{}, harm);
  men.resize(std::min(count(men), tending_allowed(state)));
  return men;
}

void improve(State& state, Side side) {
  Order& order = state.walls[side].order;
  std::vector<ManId*> places;
  const auto add = [&](Men& men) {
    for (ManId& id : men) places.push_back(&id);
  };
  std::ranges::for_each(order.files, add);
  const int placed = count(places);
  add(order.queue);
  if (state.phase != wire::Clash::REPRIEVE) add(order.reserve);

  int best = merit_of(state, side);
  for (int before = best - 1; before < best;) {
    before = best;
    for (int a = 0; a < placed; ++a) {
      for (int b = a + 1; b < count(places); ++b) {
        std::swap(*places[a], *places[b]);
        const int merit = merit_of(state, side);
        if (merit <= best) std::swap(*places[a], *places[b]);
        best = std::max(best, merit);
      }
    }
  }
}

}  // namespace

Plan suggest_plan(const State& state, Side side, wire::Formation formation) {
  Men men = men_at_hand(state, side);
  std::ranges::stable_sort(men, std::greater{}, [&](ManId id) {
    return merit_of(state, state.man(id), front, state.place_of(state.man(id)));
  });
  Plan plan{draw_up(state, formation, men), most_hurt(state, side)};
  State tried = state;
  Cues untold;
  carry_out(tried, side, plan, untold);
  improve(tried, side);
  plan.order = tried.order(side);
  return plan;
}

}  // namespace othismos::phalanx
