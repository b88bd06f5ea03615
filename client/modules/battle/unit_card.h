// The parts of the battle screen that tell of units.
#pragma once

#include "client/modules/battle/context.h"
#include "client/ui/widgets.h"

namespace othismos {

// It is told the unit under the mouse, or that there is none.
using UnitPointed = std::function<void(std::optional<int> unit)>;

Element unit_card(const View& view, const BattleContext& battle, int id);
// The order of turns, for the masthead. It shows as many as it has room for.
Element turn_ribbon(const View& view, const BattleContext& battle, const UnitPointed& pointed);
// Both sides' units and their health, for a screen that has width to spare.
Element battle_roster(const BattleContext& battle, const UnitPointed& pointed);

Element unit_medallion(const BattleContext& battle, int id, Em side, float opacity = 1);

}  // namespace othismos
