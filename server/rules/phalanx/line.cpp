#include "server/rules/phalanx/line.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/panic.h"

namespace othismos::phalanx {
namespace {

// Those who can stay no longer, in the order in which they leave.
Men men_undone(const State& state, Side side) {
  Men undone;
  state.order(side).for_each([&](ManId id, Place place) {
    const Man& man = state.man(id);
    if (man.health == 0 || arete_at(state, man, place).morale <= state.rules().least_morale)
      undone.push_back(id);
  });
  return undone;
}

void lose(const Play& play, Man& man, bool panicked) {
  State& state = play.state;
  const Side side = man.side();
  Wall& wall = state.walls[side];
  const Place place = state.place_of(man).value();
  const std::vector<Tie> mourners = ties_at_hand(state, man);
  const Witnesses witnesses = witnesses_of(state, man);
  man.status = man.health == 0 ? wire::Hoplite::FALLEN : wire::Hoplite::FLED;
  std::erase(wall.order.files[place.file], man.id);
  ++wall.lost;
  auto& lost = *play.cue().mutable_lost();
  lost.set_hoplite(man.id.value);
  lost.set_status(man.status);
  lost.set_panicked(panicked && state.rules().panic);
  sway_file(play, side, place.file, -1);
  for (const Tie& tie : mourners) sway(play, state.man(tie.to), -tie.bond->grief);
  if (man.status == wire::Hoplite::FLED) spread_flight(play, side, place.file, witnesses);
  if (wall.leader == man.id) spread_leaders_loss(play, side, place.file);
  if (wall.order.depth(place.file) > 0) return;
  state.lanes[place.file].pressure = 0;
  spread_broken_file(play, side, place.file);
}

// Each of the next four does one thing, if there is any to do, and says whether it did.
// `panicked` gathers the men whom a flight has undone.
bool take_a_loss(const Play& play, Side side, Men& panicked) {
  const Men undone = men_undone(play.state, side);
  if (undone.empty()) return false;
  Man& man = play.state.man(undone.front());
  lose(play, man, has(panicked, man.id));
  if (man.status != wire::Hoplite::FLED) return true;
  for (const ManId id : men_undone(play.state, side)) {
    if (!has(undone, id)) panicked.push_back(id);
  }
  return true;
}

bool step_in(const Play& play, Side side) {
  Order& order = play.state.walls[side].order;
  const Shape shape = shape_of(*play.state.ground, order.formation);
  for (int file = shape.first_file; file < shape.first_file + shape.files; ++file) {
    if (order.queue.empty() || order.depth(file) >= shape.ranks) continue;
    order.files[file].push_back(order.queue.front());
    order.queue.erase(order.queue.begin());
    return true;
  }
  return false;
}

bool begin_cycle(const Play& play, Side side) {
  State& state = play.state;
  const Men placed = state.order(side).placed();
  const auto ready = [&](ManId id) { return !state.man(id).acted; };
  if (placed.empty() || std::ranges::any_of(placed, ready)) return false;
  for (Man& man : state.men) {
    if (man.side() == side && man.standing()) man.acted = man.steeled = man.open = false;
  }
  state.walls[side].holding.clear();
  play.cue().mutable_cycle_began()->set_side(number(side));
  return true;
}

bool check_a_nerve(const Play& play, Side side) {
  State& state = play.state;
  for (int file = 0; file < state.ground->files; ++file) {
    const auto foremost = state.order(side).man_at({file, front});
    if (!foremost || state.man(*foremost).steeled) continue;
    Man& man = state.man(*foremost);
    man.steeled = true;
    const Arete arete = arete_of(state, man);
    const auto check =
        play.dice.at_most(arete.total() + state.rules().nerve_margin + man.who->perks.nerve +
                          state.lanes[file].pressure_for(side));
    auto& checked = *play.cue().mutable_nerve_checked();
    checked.set_hoplite(man.id.value);
    *checked.mutable_check() = check;
    if (!check.passed()) sway(play, man, arete.morale < 0 ? -nerve_lost_when_low : -1);
    return true;
  }
  return false;
}

}  // namespace

void settle(const Play& play) {
  for (const Side side : both_sides) {
    const Wall& wall = play.state.walls[side];
    Men panicked;
    while (wall.lost < wall.routs_at() &&
           (take_a_loss(play, side, panicked) || step_in(play, side) || begin_cycle(play, side) ||
            check_a_nerve(play, side))) {
    }
  }
}

}  // namespace othismos::phalanx
