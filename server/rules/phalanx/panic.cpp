#include "server/rules/phalanx/panic.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"

namespace othismos::phalanx {
namespace {

using Shaken = Cue::Shaken;

Men neighbours_at(const State& state, Side side, Place place) {
  Men men;
  state.order(side).for_neighbours(place, [&](ManId id) { men.push_back(id); });
  return men;
}

// The leader, and the men next to him.
Men steadfast(const State& state, Side side) {
  const Wall& wall = state.walls[side];
  const auto place = wall.leader ? wall.order.place_of(*wall.leader) : std::nullopt;
  if (!wall.leader || !place) return {};
  Men men = neighbours_at(state, side, *place);
  men.push_back(*wall.leader);
  return men;
}

void shake(const Play& play, Shaken::Cause cause, Side side, int file, const Witnesses& witnesses,
           int Panic::* cost) {
  const auto& [men, spared] = witnesses;
  const int morale = play.state.rules().panic.value_or(Panic{}).*cost;
  if (morale == 0 || men.empty()) return;
  Shaken& shaken = *play.cue().mutable_shaken();
  shaken.set_cause(cause);
  shaken.set_side(number(side));
  shaken.set_file(file);
  for (const ManId id : men)
    (has(spared, id) ? shaken.mutable_steadied() : shaken.mutable_men())->Add(id.value);
  for (const ManId id : men) {
    if (!has(spared, id)) sway(play, play.state.man(id), -morale);
  }
}

// All that the man loses if that neighbour runs.
int cost_of_flight(const State& state, const Man& man, const Man& neighbour) {
  const Panic& panic = state.rules().panic.value();
  const int file = state.place_of(neighbour).value().file;
  int cost = panic.flight;
  if (file == state.place_of(man).value().file) {
    ++cost;
  } else if (state.order(man.side()).depth(file) == 1) {
    cost += panic.broken_file;
  }
  for (const Tie& tie : neighbour.who->ties) cost += tie.to == man.id ? tie.bond->grief : 0;
  return cost;
}

}  // namespace

Witnesses witnesses_of(const State& state, const Man& man) {
  const bool leads = state.walls[man.side()].leader == man.id;
  return {neighbours_at(state, man.side(), state.place_of(man).value()),
          leads ? Men() : steadfast(state, man.side())};
}

bool wavering(const State& state, const Man& man, int morale) {
  const auto place = state.place_of(man);
  if (!state.rules().panic || !place) return false;
  const auto undoes = [&](ManId neighbour) {
    return morale - cost_of_flight(state, man, state.man(neighbour)) <= state.rules().least_morale;
  };
  return std::ranges::any_of(neighbours_at(state, man.side(), *place), undoes) &&
         !has(steadfast(state, man.side()), man.id);
}

void spread_flight(const Play& play, Side side, int file, const Witnesses& witnesses) {
  shake(play, Shaken::FLIGHT, side, file, witnesses, &Panic::flight);
}

void spread_broken_file(const Play& play, Side side, int file) {
  Men beside;
  play.state.order(side).for_each([&](ManId id, Place place) {
    if (std::abs(place.file - file) == 1) beside.push_back(id);
  });
  shake(play, Shaken::BROKEN_FILE, side, file, {beside, steadfast(play.state, side)},
        &Panic::broken_file);
}

void spread_leaders_loss(const Play& play, Side side, int file) {
  shake(play, Shaken::LEADER_LOST, side, file, {play.state.order(side).placed()}, &Panic::leader);
}

void choose_leaders(State& state) {
  if (!state.rules().panic) return;
  for (const Side side : both_sides) {
    std::optional<ManId>& leader = state.walls[side].leader;
    const Men men = men_at_hand(state, side);
    if (men.empty() || (leader && state.man(*leader).standing())) continue;
    leader = std::ranges::max(men, {}, [&](ManId id) {
      return arete_of(state.rules(), *state.man(id).who, state.man(id).injuries).total();
    });
  }
}

}  // namespace othismos::phalanx
