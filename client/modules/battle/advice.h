// The line that tells the player what to do next.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/context.h"
#include "client/ui/view.h"

namespace othismos {

// Empty for a player who has no choice to make.
std::string battle_advice(const View& view, const BattleContext& battle, const BattleModel& model);

}  // namespace othismos
