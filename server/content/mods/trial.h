// What is played when a maker tries a file.
#pragma once

#include "server/content/mods/stock.h"

namespace othismos {

// Throws ContentError at any fault in the mod or the content that the file is in, and if there is
// nothing in it to play.
Stock stock_for_trial(ContentSources sources);

}  // namespace othismos
