#pragma once

#include "client/modules/common/navigation.h"
#include "client/modules/party/party_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// The roster, beside the chosen hero or a way to a new one.
Element party_page(const View& view, PartyModel& model, const Lore& lore, Navigation& navigation);

}  // namespace othismos
