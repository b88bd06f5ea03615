// The town's parts of the match's frame.
#pragma once

#include "client/modules/town/town_board.h"
#include "client/ui/widgets.h"

namespace othismos {

// Has the company go to a cell. It is empty for a player who leads none.
using GoToCell = std::function<void(int cell)>;

// The board, which is walked by any device.
Element town_stage(const TownBoard& town, TownModel& model, const GoToCell& go_to);
// Whoever is pointed at or being talked to, or else the town itself.
Element town_card(const View& view, const TownBoard& town);
// The purse, the news and what the quests want here.
Element town_notes(const TownBoard& town);
std::string town_hint(const View& view, const TownBoard& town);

}  // namespace othismos
