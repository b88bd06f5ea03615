#include "server/rules/phalanx/line.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"

namespace othismos::phalanx {
namespace {

void lose(const Play& play, Man& man, wire::Hoplite::Status status) {
  State& state = play.state;
  Wall& wall = state.walls[man.side()];
  const int file = state.place_of(man).value().file;
  const std::vector<Tie> mourners = ties_at_hand(state, man);
  man.status = status;
  std::erase(wall.order.files[file], man.id);
  ++wall.lost;
  auto& lost = *play.cue().mutable_lost();
  lost.set_hoplite(man.id.value);
  lost.set_status(status);
  sway_file(play, man.side(), file, -1);
  for (const Tie& tie : mourners) sway(play, state.man(tie.to), -tie.bond->grief);
}

// Each of the next four does one thing, if there is any to do, and says whether it did.
bool take_a_loss(const Play& play, Side side) {
  for (const ManId id : play.state.order(side).placed()) {
    Man& man = play.state.man(id);
    const bool broken = arete_of(play.state, man).morale <= play.state.rules().least_morale;
    if (man.health > 0 && !broken) continue;
    lose(play, man, man.health == 0 ? wire::Hoplite::FALLEN : wire::Hoplite::FLED);
    return true;
  }
  return false;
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
    if (man.side() == side && man.standing()) man.acted = man.steeled = false;
  }
  state.walls[side].holding.clear();
  play.cue().mutable_cycle_began()->set_side(number(side));
  return true;
}

bool check_a_nerve(const Play& play, Side side) {
  State& state = play.state;
  for (const Men& file : state.order(side).files) {
    if (file.empty() || state.man(file.front()).steeled) continue;
    Man& man = state.man(file.front());
    man.steeled = true;
    const Arete arete = arete_of(state, man);
    const auto check =
        play.dice.at_most(arete.total() + state.rules().nerve_margin + man.who->perks.nerve);
    auto& checked = *play.cue().mutable_nerve_checked();
    checked.set_hoplite(man.id.value);
    *checked.mutable_check() = check;
    if (!check.passed()) sway(play, man, arete.morale < 0 ? -2 : -1);
    return true;
  }
  return false;
}

}  // namespace

void settle(const Play& play) {
  for (const Side side : both_sides) {
    const Wall& wall = play.state.walls[side];
    while (wall.lost < wall.routs_at() && (take_a_loss(play, side) || step_in(play, side) ||
                                           begin_cycle(play, side) || check_a_nerve(play, side))) {
    }
  }
}

}  // namespace othismos::phalanx
