// The cards at the side of a phalanx's board.
#pragma once

#include "client/modules/phalanx/phalanx_model.h"
#include "client/ui/widgets.h"

namespace othismos {

// It is named "hoplite".
Element hoplite_card(const LineUp& lines, const Lore& lore, int id);

// What the tag would bring, in the server's own figures.
Element tag_forecast(const PhalanxView& battle, const DeedTag& tag);

// In the forecast's place: the pause in a picture, or else how each line stands.
Element situation_card(const PhalanxModel& model, const wire::Table& table,
                       const std::string& hint);

}  // namespace othismos
