// The buttons of a turn: the chosen man's deeds, Close ranks and Othismos.
#pragma once

#include "client/modules/phalanx/phalanx_model.h"
#include "client/ui/widgets.h"

namespace othismos {

using GiveOrder = std::function<void(const PhalanxOrder&)>;

// Its drawing has its name.
Element phalanx_order(const View& view, const std::string& name, Button look, Callback press);

struct TurnInHand {
  const wire::ActionPrompt* prompt = nullptr;  // The scene may not have reached it yet.
  std::string idle;                            // Why the buttons are closed without one.
  Callback catch_up;
  GiveOrder give;
};

// Each deed's is named as deed_names has it, in small letters; the others are "close-ranks" and
// "othismos".
Elements turn_orders(const View& view, PhalanxModel& model, const TurnInHand& turn);

}  // namespace othismos
