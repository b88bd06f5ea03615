// Who is ahead.
#pragma once

#include "client/modules/battle/context.h"
#include "client/modules/match/side_boards.h"
#include "client/ui/widgets.h"

namespace othismos {

// Each side's points; or where none are scored, how many it has standing.
std::string score_of(const View& view, const BattleContext& battle);

// How the battle is won.
std::string task_of(const BattleContext& battle);
// Named "shrine-score": how near each side is to the goal. Nothing unless the shrines are fought
// for.
Element shrine_score(const BattleContext& battle);
std::array<Roster, 2> rosters_in(const BattleContext& battle);

}  // namespace othismos
