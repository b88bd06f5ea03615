// For a screen whose stage fills the window, under panels that float.
#pragma once

#include "client/ui/widgets.h"

namespace othismos {

// Its fill and its border have their corners cut. Every panel() and button() is one.
Element plaque(Element element);

// It may lie over a board, and keeps the mouse from it. To lie over anything else that is read or
// pressed, or over another like itself, is a fault of the layout.
Element over_stage(Element element);
// The same, with a dark edge and a shadow.
Element raised(Element element);
// A raised plaque, in the glaze or another colour, round a line or a few.
Element floating_panel(Element content, Colour ground = palette::glaze);

// A round drawing, such as "orders/move", over its label, with its control on a badge.
Element round_button(const View& view, std::string name, std::string drawing, const Button& button,
                     Callback press);
// Buttons on a bar, out of which round ones rise. From a board, the focus comes to these first.
Element button_bar(Elements buttons);

// Only its painting is left: it has no words and no names, and takes no input.
Element backdrop(Element stage);

// Places that a page keeps for what would otherwise be laid round it.
enum class Slot : std::uint8_t { screens, summons, stand_in, notices, hints };

Element slot(Slot which);
// Returns whether the page has that slot. With no content, the slot goes.
bool fill_slot(const Element& page, Slot which, const std::function<Element()>& content);

}  // namespace othismos
