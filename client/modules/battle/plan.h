// What choosing a tile would do, looked up in the prompt.
#pragma once

#include "client/link/moves.h"
#include "client/link/skirmish_view.h"

namespace othismos {

// Nothing, or a command to send.
using SkirmishOrder = std::optional<wire::SkirmishCommand>;

// It points into the prompt, so it lasts no longer than that.
struct TurnPlan {
  std::optional<Move> move;
  const wire::AttackOption* attack = nullptr;
  const wire::PowerOption* power = nullptr;
  const wire::PowerOption::Aim* aim = nullptr;
  std::optional<wire::Facing> facing;
  SkirmishOrder command;
  int stands = 0;  // How many tiles the attack can be made from.
};

TurnPlan plan_move(const wire::TurnPrompt& prompt, int cell);

// The tiles to strike from are ranked by safety, odds and distance; `choice` counts down them.
TurnPlan plan_attack(const wire::TurnPrompt& prompt, int target, int choice);

TurnPlan plan_power(const wire::PowerOption& power, bool spell, int cell);
TurnPlan plan_gift(const wire::BagOption& thing, int receiver);
TurnPlan plan_facing(wire::Facing facing);

}  // namespace othismos
