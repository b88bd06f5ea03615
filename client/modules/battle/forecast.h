// The card that says what a choice would bring, in the server's own figures.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/context.h"
#include "client/ui/view.h"

namespace othismos {

// With no plan worth a forecast, it tells of any danger, of the habits of a creature under the
// cursor, or of a tile there that is not like the rest. Otherwise there is none.
Element battle_forecast(const BattleContext& battle, const BattleModel& model, bool danger);

}  // namespace othismos
