#include "server/ai/phalanx/greedy.h"

#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/menace.h"

namespace othismos::phalanx {

wire::Act greedy_act(const State& state) {
  const std::vector<Menace> blows = menaces_of(state, state.mover);
  if (!blows.empty()) return blows.front().act;
  return std::ranges::max(open_acts(state), {}, [&](const wire::Act& act) {
    if (act.deed() == wire::Act::HEAL) return std::pair(2, -state.man({act.target()}).health);
    if (act.deed() == wire::Act::HOLD)
      return std::pair(1, state.man({act.hoplite()}).prone ? 1 : 0);
    return std::pair(0, 0);
  });
}

}  // namespace othismos::phalanx
