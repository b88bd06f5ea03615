// Whether a command may be given, and what it does.
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/day.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

Verdict check_in_pause(const State& state, Side side, const Command& command) {
  if (command.has_array()) return check_plan(state, side, from_wire(command.array()));
  if (command.has_withdraw() && state.phase != wire::Clash::DEPLOYMENT) return {};
  return refuse(Refusal::WRONG_TIME, "Draw up your line first.");
}

Verdict check_in_fight(const State& state, const Command& command) {
  switch (command.kind_case()) {
    case Command::kAct: return check_act(state, command.act());
    case Command::kShove: return check_shove(state, command.shove().file());
    case Command::kHoldAll: return {};
    default: return refuse(Refusal::WRONG_TIME, "That must wait for a reprieve, or for night.");
  }
}

void submit(const Play& play, Side side, const Command::Array& array) {
  play.state.walls[side].plan = from_wire(array);
  play.cue().mutable_arrayed()->set_side(number(side));
  if (play.state.walls[other(side)].plan) resume(play);
}

// An ally takes over the seat's turns.
void concede(const Play& play, Side side, Seat seat) {
  play.cue().mutable_conceded()->set_seat(seat.value);
  auto& seats = play.state.walls[side].seats;
  std::erase(seats, seat);
  if (seats.empty()) end_battle(play, {other(side), wire::PhalanxResult::CONCEDED});
}

}  // namespace

bool awaits(const State& state, Seat seat) {
  const auto side = state.side_of(seat);
  if (!side || state.over()) return false;
  const Wall& wall = state.walls[*side];
  return state.arraying() ? !wall.plan && wall.seats.front() == seat
                          : state.mover == side && wall.seat_to_move() == seat;
}

Verdict check(const State& state, Seat seat, const wire::Command& command) {
  const auto side = state.side_of(seat);
  if (state.over()) return refuse(Refusal::WRONG_TIME, "The battle is over.");
  if (!side) return refuse(Refusal::NOT_SEATED, "You have conceded.");
  if (command.has_concede()) return {};
  if (command.phalanx().kind_case() == Command::KIND_NOT_SET) {
    return refuse(Refusal::MALFORMED, "That is no command for a phalanx.");
  }
  if (!awaits(state, seat)) return refuse(Refusal::NOT_YOUR_TURN, "It is not your turn.");
  return state.arraying() ? check_in_pause(state, *side, command.phalanx())
                          : check_in_fight(state, command.phalanx());
}

void apply(const Play& given, Seat seat, const wire::Command& command) {
  MiddleDice fixed;
  const Play play{given.state, given.state.puzzle ? fixed : given.dice, given.cues};
  const Side side = play.state.side_of(seat).value();
  const Command& order = command.phalanx();
  switch (order.kind_case()) {
    case Command::kArray: submit(play, side, order.array()); break;
    case Command::kAct: take_turn(play, order.act()); break;
    case Command::kHoldAll: play.state.walls[side].holding.push_back(seat); break;
    case Command::kWithdraw:
      end_battle(play, {other(side), wire::PhalanxResult::WITHDRAWAL});
      break;
    case Command::kShove: take_shove(play, order.shove().file()); break;
    case Command::KIND_NOT_SET: concede(play, side, seat); break;
  }
  carry_on(play);
}

}  // namespace othismos::phalanx
