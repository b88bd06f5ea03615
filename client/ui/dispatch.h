// Finds who answers an action.
#pragma once

#include "client/ui/layer.h"

namespace othismos {

struct Dispatched {
  bool taken = false;
  const Node* refused = nullptr;  // A closed widget that one of the actions would have pressed.
};

// They are all those of one control. The first that has any use is done, and no other. The last
// layer is the top one.
Dispatched dispatch(const std::vector<Layer>& all, const std::vector<Action>& actions);

}  // namespace othismos
