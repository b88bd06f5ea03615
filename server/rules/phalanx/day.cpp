#include "server/rules/phalanx/day.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/line.h"
#include "server/rules/phalanx/panic.h"
#include "server/rules/phalanx/perform.h"
#include "server/rules/phalanx/pressure.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

void enter(const Play& play, Phase phase) {
  play.state.phase = phase;
  if (play.state.arraying()) choose_leaders(play.state);
  auto& began = *play.cue().mutable_phase_began();
  began.set_phase(phase);
  began.set_day(play.state.day);
}

// Returns whether the battle has ended: by a rout, or as a puzzle does.
bool settle_or_end(const Play& play) {
  settle(play);
  const auto routed = [&](Side side) {
    return play.state.walls[side].lost >= play.state.walls[side].routs_at();
  };
  if (const auto outcome = outcome_of_puzzle(play.state)) {
    end_battle(play, *outcome);
  } else if (routed(Side::first) && routed(Side::second)) {
    end_battle(play, {});
  } else if (routed(Side::first) || routed(Side::second)) {
    end_battle(play, {routed(Side::first) ? Side::second : Side::first});
  }
  return play.state.over();
}

void draw_apart(State& state) {
  for (Wall& wall : state.walls.values) {
    wall.wedges.clear();
    wall.holding.clear();
  }
  for (Man& man : state.men) man.prone = false;
  for (Lane& lane : state.lanes) lane.pressure = 0;
}

void sleep(State& state) {
  for (Man& man : state.men) {
    if (!man.standing()) continue;
    man.health = std::min(state.rules().health, man.health + state.rules().night_health);
    man.spirit /= 2;
    man.thrown = 0;
    man.acted = man.steeled = man.open = false;
  }
}

void sunset(const Play& play) {
  State& state = play.state;
  if (state.day < state.rules().days) {
    sleep(state);
    return enter(play, wire::Clash::CAMP);
  }
  int lead = 0;
  for (const Man& man : state.men) {
    if (man.standing()) lead += man.side() == Side::first ? 1 : -1;
  }
  const Side stronger = lead > 0 ? Side::first : Side::second;
  end_battle(
      play, {lead == 0 ? std::nullopt : std::optional(stronger), wire::PhalanxResult::LAST_SUNSET});
}

void dawn(State& state) {
  if (state.phase == wire::Clash::CAMP) ++state.day;
  state.fatigue = state.rules().fatigue;
  state.mover = state.day % 2 == 1 ? Side::first : Side::second;
  for (Wall& wall : state.walls.values) {
    wall.fielded = wall.order.in_field();
    wall.lost = 0;
  }
}

void close_in(State& state) {
  const auto charge_of = [&](Side side) { return state.walls[side].custom().opening_pressure; };
  const int lead = charge_of(Side::first) - charge_of(Side::second);
  for (int file = 0; file < state.ground->files; ++file)
    press(state, lead > 0 ? Side::first : Side::second, file, std::abs(lead));
}

// The ready man whom a hold helps most.
ManId next_to_hold(const State& state) {
  Men ready = state.order(state.mover).placed();
  std::erase_if(ready, [&](ManId id) { return state.man(id).acted; });
  return std::ranges::min(ready, {}, [&](ManId id) {
    return std::pair(!state.man(id).prone, arete_of(state, state.man(id)).morale);
  });
}

// Drains the meter, and passes the turn. That may pause the fighting, or end it.
void end_turn(const Play& play, int fatigue) {
  State& state = play.state;
  ++state.turns;
  ++state.walls[state.mover].turns;
  state.mover = other(state.mover);
  const int before = std::exchange(state.fatigue, std::max(0, state.fatigue - fatigue));
  if (settle_or_end(play)) return;

  const auto crossed = [&](int mark) { return before > mark && state.fatigue <= mark; };
  if (state.fatigue > 0 && std::ranges::none_of(state.rules().reprieves, crossed)) return;
  draw_apart(state);
  if (state.fatigue == 0) return sunset(play);
  ++state.reprieves;
  enter(play, wire::Clash::REPRIEVE);
}

}  // namespace

void resume(const Play& play) {
  State& state = play.state;
  for (const Side side : both_sides) {
    carry_out(state, side, std::exchange(state.walls[side].plan, {}).value(), play.cues);
  }
  // A man who was taken from the front must face it anew when he returns.
  for (Man& man : state.men) {
    if (state.place_of(man).value_or(Place{0, rear}).rank != front) man.steeled = false;
  }
  if (state.phase != wire::Clash::REPRIEVE) dawn(state);
  close_in(state);
  enter(play, wire::Clash::FIGHTING);
  settle_or_end(play);
}

void take_turn(const Play& play, const wire::Act& act) {
  Wall& wall = play.state.walls[play.state.mover];
  wall.cooldown = std::max(0, wall.cooldown - 1);
  perform(play, act);
  end_turn(play, 1);
}

void take_shove(const Play& play, int file) {
  shove(play, file);
  end_turn(play, play.state.rules().shove_fatigue);
}

void carry_on(const Play& play) {
  State& state = play.state;
  while (state.phase == wire::Clash::FIGHTING) {
    Wall& wall = state.walls[state.mover];
    if (std::exchange(wall.skips, false)) {
      play.cue().mutable_turn_skipped()->set_side(number(state.mover));
      wall.cooldown = std::max(0, wall.cooldown - 1);
      state.mover = other(state.mover);
    } else if (has(wall.holding, wall.seat_to_move())) {
      take_turn(play, act_of(next_to_hold(state), wire::Act::HOLD));
    } else {
      return;
    }
  }
}

void end_battle(const Play& play, const Result& result) {
  play.state.phase = wire::Clash::OVER;
  play.state.result = result;
  for (Wall& wall : play.state.walls.values) wall.plan.reset();
  *play.cue().mutable_ended() = to_wire(result);
}

void end_in_draw(const Play& play) { end_battle(play, {{}, wire::PhalanxResult::AGREED}); }

}  // namespace othismos::phalanx
