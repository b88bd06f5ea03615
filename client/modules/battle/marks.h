// What the board shows of the player's choices.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/modules/battle/performers.h"

namespace othismos {

// These lie under the props and the units.
void paint_zones(const BattleField& field);
void paint_choices(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan);
void paint_reach(const BattleField& field, const wire::Danger::Threat& threat);
void paint_traps(const BattleField& field);
// Stakes and traps where the player means to put them.
void paint_works(const BattleField& field, const SkirmishDeployment& deployment);
void paint_route(const BattleField& field, int unit, const Move& move);
// A line to the cell from each enemy that threatens it.
void paint_threats(const BattleField& field, const Performers& performers,
                   const std::vector<BattleModel::Threat>& threats, int cell);
// A ring about the base of each unit that could be chosen, or a bolder one for each that is.
void paint_target_rings(const BattleField& field, const Performers& performers,
                        const TurnOrders& orders, const TurnPlan& plan);

// These lie over everything.
void paint_targets(const BattleField& field, const TurnOrders& orders, const TurnPlan& plan);

}  // namespace othismos
