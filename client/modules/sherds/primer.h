#pragma once

#include "client/modules/sherds/rule_sets.h"
#include "client/state/lore.h"
#include "client/ui/element.h"

namespace othismos {

// A fan of cards, over how to play. The fan grows into any height that is to spare.
Element primer(const wire::CardsOptions& rules, const Lore& lore);

}  // namespace othismos
