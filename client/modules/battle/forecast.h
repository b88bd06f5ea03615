// The card that says what a choice would bring, in the server's own figures.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/context.h"
#include "client/ui/view.h"

namespace othismos {

// With no plan worth a forecast, it tells of the tile under the cursor, and what to do next.
// `waiting` is what to tell a player who has no choice to make.
Element battle_forecast(const View& view, const BattleContext& battle, const BattleModel& model,
                        bool danger, const std::string& waiting);

}  // namespace othismos
