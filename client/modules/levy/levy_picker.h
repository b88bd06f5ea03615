// For a screen that sets up a phalanx: which levy the player brings.
#pragma once

#include "client/modules/common/module.h"
#include "client/modules/levy/levy_book_model.h"

namespace othismos {

// A server whose content has none is never asked about levies. It may be too old to know of them.
inline bool has_cities(const Lore* lore) {
  return lore && !lore->all_of(wire::Glossary::CITY).empty();
}

// The chooser "levy", and "open-levies", which leads to their screen. Empty until they are known.
Element levy_picker(const LevyBookModel& levies, const Services& services);

}  // namespace othismos
