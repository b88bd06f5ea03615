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
  wire::Glossary::Kind power_kind = wire::Glossary::SPELL;  // Or TALENT, or WARE.
  const wire::PowerOption::Aim* aim = nullptr;
  std::optional<wire::Facing> facing;
  SkirmishOrder command;
  int stands = 0;  // How many tiles the attack can be made from.
  int actor = 0;

  // Where it would drive units.
  std::vector<const wire::Landing*> landings() const;
  // The odds of the power on each unit that its aim catches.
  std::vector<const wire::PowerForecast*> caught() const;
};

TurnPlan plan_move(const wire::TurnPrompt& prompt, int cell);

// The tiles to strike from are ranked by safety, odds and distance; `choice` counts down them.
TurnPlan plan_attack(const wire::TurnPrompt& prompt, int target, int choice);

// `unit` is whoever covers the cell, or null.
TurnPlan plan_power(const wire::PowerOption& power, wire::Glossary::Kind kind, int cell,
                    const wire::Unit* unit);
TurnPlan plan_gift(const wire::BagOption& thing, int receiver);
TurnPlan plan_facing(wire::Facing facing);

}  // namespace othismos
