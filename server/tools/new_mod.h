#pragma once

#include <ostream>

#include "server/content/mods/stock.h"

namespace othismos {

// Fills a new or empty folder with a small mod that can be played, and the files that help editors.
// In a folder that is a mod already, it writes only those, for what the mod now defines. Throws
// std::runtime_error for any other.
void start_mod(ContentSources sources, const std::filesystem::path& folder, std::ostream& out);

}  // namespace othismos
