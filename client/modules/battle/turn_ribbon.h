// The order of turns, along the top of the screen.
#pragma once

#include "client/modules/battle/context.h"
#include "client/ui/widgets.h"

namespace othismos {

// It is told the unit under the mouse, or that there is none.
using UnitPointed = std::function<void(std::optional<int> unit)>;

// Named "ribbon". It shows as many as it has room for.
Element turn_ribbon(const View& view, const BattleContext& battle, const UnitPointed& pointed);

}  // namespace othismos
