// The buttons at the foot of the board, and the lists that open from Spells, Deeds and Bag.
#pragma once

#include "client/modules/battle/battle_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// It is told of each press, with the command that it makes, if any.
using OrderGiven = std::function<void(const SkirmishOrder& order)>;

// A prompt that has come while the scene still trails, and what brings the model up to it.
struct EarlyPrompt {
  const wire::SkirmishPrompt* prompt = nullptr;
  Callback catch_up;
};

// All are closed while the player has no orders to give.
Elements order_buttons(const View& view, BattleModel& model, const OrderGiven& given,
                       const EarlyPrompt& early);

// Named "list". Nothing unless one is open.
Element order_list(BattleModel& model, const Lore& lore, const OrderGiven& given);

}  // namespace othismos
