// What the board shows of things that are yet to happen: omens, and where a plan would drive units
// or start a fire.
#pragma once

#include "client/modules/battle/field.h"
#include "client/modules/battle/plan.h"

namespace othismos {

// This lies under the props and the units.
void paint_omens(const BattleField& field, float time);

// These lie over everything.
void paint_omen_names(const BattleField& field);
void paint_speech(const BattleField& field, const wire::SkirmishCue::Spoke& speech);
void paint_landings(const BattleField& field, const TurnPlan& plan);
void paint_kindling(const BattleField& field, const TurnPlan& plan);

}  // namespace othismos
