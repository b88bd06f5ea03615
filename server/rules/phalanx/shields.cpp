#include "server/rules/phalanx/shields.h"

namespace othismos::phalanx {

bool covered(const State& state, Side side, Place place) {
  const Feature& ground = state.feature(place.file);
  if (!state.rules().shields || ground.gaps) return false;
  const auto shield_at = [&](int file) {
    const auto neighbour = state.order(side).man_at({file, place.rank});
    return neighbour && shield_up(state, state.man(*neighbour));
  };
  return ground.sheltered || shield_at(place.file - leftward(side)) ||
         (state.walls[side].custom().covers_both && shield_at(place.file + leftward(side)));
}

void lay_open(const State& state, Man& man) { man.open = state.rules().shields.has_value(); }

}  // namespace othismos::phalanx
