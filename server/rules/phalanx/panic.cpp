#include "server/rules/phalanx/panic.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"

namespace othismos::phalanx {
namespace {

using Shaken = Cue::Shaken;

// The leader, and the men next to him.
Men steadfast(const State& state, Side side) {
  const Wall& wall = state.walls[side];
  const auto place = wall.leader ? wall.order.place_of(*wall.leader) : std::nullopt;
  if (!wall.leader || !place) return {};
  Men men = witnesses_at(state, side, *place);
  men.push_back(*wall.leader);
  return men;
}

void shake(const Play& play, Shaken::Cause cause, Side side, int file, const Men& men,
           int Panic::*cost) {
  const int morale = play.state.rules().panic.value_or(Panic{}).*cost;
  if (morale == 0 || men.empty()) return;
  const Men spared = steadfast(play.state, side);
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

}  // namespace

Men witnesses_at(const State& state, Side side, Place place) {
  Men men;
  state.order(side).for_neighbours(place, [&](ManId id) { men.push_back(id); });
  return men;
}

bool wavering(const State& state, const Man& man, int morale) {
  const Tunables& rules = state.rules();
  return rules.panic && morale - rules.panic->flight <= rules.least_morale && state.place_of(man) &&
         !has(steadfast(state, man.side()), man.id);
}

void spread_flight(const Play& play, Side side, int file, const Men& witnesses) {
  shake(play, Shaken::FLIGHT, side, file, witnesses, &Panic::flight);
}

void spread_broken_file(const Play& play, Side side, int file) {
  Men beside;
  play.state.order(side).for_each([&](ManId id, Place place) {
    if (std::abs(place.file - file) == 1) beside.push_back(id);
  });
  shake(play, Shaken::BROKEN_FILE, side, file, beside, &Panic::broken_file);
}

void spread_leaders_loss(const Play& play, Side side, int file) {
  shake(play, Shaken::LEADER_LOST, side, file, play.state.order(side).placed(), &Panic::leader);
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
