// The units on the board.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/script.h"

namespace othismos {

struct TokenPose {
  Point spot;
  wire::Facing facing = wire::EAST;
  Colour tint;
  float lean = 0;
};

void paint_token(const BattleField& field, const wire::Unit& unit, const TokenPose& pose);

// Each as the beat, if there is one, has it. `turning` is a facing to show for the active unit.
void paint_tokens(const BattleField& field, const std::optional<SkirmishBeat>& beat,
                  std::optional<wire::Facing> turning);

}  // namespace othismos
