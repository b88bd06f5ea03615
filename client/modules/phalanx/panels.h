// The cards that go with a phalanx's board.
#pragma once

#include "client/modules/phalanx/phalanx_model.h"
#include "client/ui/widgets.h"

namespace othismos {

// A dark plaque that is tight round what it holds.
Element framed_card(Element content);

// It is named "hoplite".
Element hoplite_card(const LineUp& lines, const Lore& lore, int id);

// The parts of his morale, and the figures of his traits and ancillaries.
Element hoplite_gifts(const LineUp& lines, const Lore& lore, int id);

// What the tag would bring, in the server's own figures.
Element tag_forecast(const LineUp& lines, const Lore& lore, const DeedTag& tag);

// In the forecast's place: how each line stands, or in a pause what bears on placing the `subject`.
Element situation_card(const PhalanxModel& model, const wire::Table& table, const Lore& lore,
                       std::optional<int> subject, const std::string& hint);

}  // namespace othismos
