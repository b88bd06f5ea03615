// The two ways to a new hero.
#pragma once

#include "client/modules/common/navigation.h"
#include "client/modules/party/party_model.h"
#include "client/ui/widgets.h"

namespace othismos {

Element creation_page(const View& view, PartyModel& model, const Lore& lore);
Element recruits_page(const View& view, const PartyModel& model, const Lore& lore);

}  // namespace othismos
