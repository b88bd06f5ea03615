// A turn's moves, each read out of the prompt's tree of routes.
#pragma once

#include <optional>

#include "proto/wire.h"

namespace othismos {

// It points into the prompt.
struct Move {
  struct FreeAttack {
    int enemy = 0;
    int cell = 0;  // The tile whose leaving gives it.
    const wire::Forecast* forecast = nullptr;
  };

  int cell = 0;
  int cost = 0;
  std::vector<int> path;  // Each cell entered.
  std::vector<FreeAttack> free_attacks;
  std::vector<const wire::Routes::Warning*> warnings;

  std::size_t perils() const { return free_attacks.size() + warnings.size(); }
};

// Nothing if the unit can't stop there.
std::optional<Move> move_to(const wire::TurnPrompt& prompt, int cell);

}  // namespace othismos
