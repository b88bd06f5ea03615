// The ground of a match in small, for those who are choosing it or waiting at its table.
#pragma once

#include "client/state/lore.h"
#include "client/ui/widgets.h"

namespace othismos {

// A picture over its caption, named "poster". The picture grows into any height that is to spare.
Element match_poster(const wire::MatchOptions& options, const Lore& lore);

}  // namespace othismos
