#include "client/link/moves.h"

#include <algorithm>

namespace othismos {

std::optional<Move> move_to(const wire::TurnPrompt& prompt, int cell) {
  const auto found = std::ranges::find(prompt.moves(), cell);
  if (found == prompt.moves().end()) return std::nullopt;
  const wire::Routes& routes = prompt.routes();
  // With at(), and only ever backwards, since a server may be anyone's.
  std::vector<int> steps{routes.last_steps().at(static_cast<int>(found - prompt.moves().begin()))};
  while (steps.back() > 0)
    steps.push_back(std::min(routes.previous().at(steps.back()), steps.back() - 1));
  std::ranges::reverse(steps);

  Move move{cell, routes.costs().at(steps.back())};
  for (auto left = steps.begin(); left + 1 != steps.end(); ++left) {
    move.path.push_back(routes.cells().at(left[1]));
    for (const auto& attack : routes.free_attacks()) {
      if (attack.step() == *left)
        move.free_attacks.push_back({attack.enemy(), routes.cells().at(*left), &attack.forecast()});
    }
  }
  for (const auto& warning : routes.warnings()) {
    if (warning.cell() == cell) move.warnings.push_back(&warning);
  }
  return move;
}

}  // namespace othismos
