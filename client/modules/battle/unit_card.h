// The card that tells of one unit.
#pragma once

#include "client/modules/battle/context.h"
#include "client/ui/widgets.h"

namespace othismos {

// Its name, its health and a line more. A press on that, which is named "card:more", calls
// `toggle`. If `detailed`, or if the panels are docked, so are its figures, arms and talents.
Element unit_card(const View& view, const BattleContext& battle, int id, bool detailed,
                  Callback toggle);

Element unit_medallion(const BattleContext& battle, int id, Em side);

}  // namespace othismos
