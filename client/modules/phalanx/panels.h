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

// What the tag would bring, and what it would lay open, in the server's own figures.
Element tag_forecast(const LineUp& lines, const Lore& lore, const wire::ActionPrompt& prompt,
                     const DeedTag& tag);

// Its feature, its pressure, and the terms of each side's shove.
Element file_forecast(const LineUp& lines, const Lore& lore, int file);

// In a pause: what bears on placing the `subject`.
Element placing_notes(const PhalanxModel& model, const Lore& lore, std::optional<int> subject,
                      bool by_mouse);

// A side's name and city, and how near it is to a rout. It is named "our-line" or "their-line".
Element line_state(const LineUp& lines, const Lore& lore, const wire::Table& table, bool ours);

// What is to be done, and in how many turns. It is named "goal".
Element puzzle_goal(const PhalanxView& view);

}  // namespace othismos
