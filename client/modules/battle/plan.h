// What a click on a tile would do, looked up in the prompt.
#pragma once

#include "client/link/moves.h"
#include "client/link/skirmish_view.h"

namespace othismos {

// It points into the prompt, so it lasts no longer than a frame.
struct Plan {
  std::optional<Move> move;
  const wire::AttackOption* attack = nullptr;
  const wire::PowerOption* power = nullptr;
  const wire::PowerOption::Aim* aim = nullptr;
  std::optional<wire::Facing> facing;
  std::optional<wire::SkirmishCommand> command;
  int stands = 0;  // How many tiles the attack can be made from.
};

Plan plan_move(const wire::TurnPrompt& prompt, int cell);

// The tiles to strike from are ranked by safety, odds and distance; `choice` counts down them.
Plan plan_attack(const wire::TurnPrompt& prompt, int target, int choice);

Plan plan_power(const wire::PowerOption& power, bool spell, int cell);
Plan plan_gift(const wire::BagOption& thing, int receiver);
Plan plan_facing(wire::Facing facing);

}  // namespace othismos
