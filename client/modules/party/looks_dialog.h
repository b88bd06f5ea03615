#pragma once

#include "client/modules/party/party_model.h"
#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// Empty unless some hero's looks are being chosen.
Element looks_dialog(const View& view, PartyModel& model, const Lore& lore);

}  // namespace othismos
