#include "server/rules/phalanx/pressure.h"

#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {

bool can_press(const State& state, Side side, int file) {
  const auto& rule = state.rules().pressure;
  return rule && state.lanes[file].pressure_for(side) < rule->most && shift_of(state, file) == 0 &&
         state.order(side).depth(file) > 0 && state.order(other(side)).depth(file) > 0;
}

void press(State& state, Side side, int file, int amount) {
  if (!can_press(state, side, file)) return;
  Lane& lane = state.lanes[file];
  const int now = std::min(pressure_of(state, &Pressure::most), lane.pressure_for(side) + amount);
  lane.pressure = side == Side::first ? now : -now;
}

int pressure_of(const State& state, int Pressure::* deed) {
  return state.rules().pressure.value_or(Pressure{}).*deed;
}

int pressure_of_push(const State& state, Side side) {
  return pressure_of(state, &Pressure::push) + state.walls[side].custom().push_pressure;
}

}  // namespace othismos::phalanx
