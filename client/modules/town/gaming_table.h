// A tavern's game of Ostraka, before it begins.
#pragma once

#include "client/modules/town/counter_page.h"

namespace othismos {

// The house's rules, over the company's deck, from which a hand is chosen.
Element gaming_deck(const CounterProps& props);
// A button for each kind of stake.
Element gaming_stakes(const CounterProps& props);

}  // namespace othismos
