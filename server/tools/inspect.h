// The commands for people who make content. Each throws ContentError at a fault.
#pragma once

#include <filesystem>
#include <ostream>
#include "server/content/mods/stock.h"

namespace othismos {

// `path` is a mod to add to the sources, or a content to put in the place of theirs.
void check_content(ContentSources sources, const std::filesystem::path& path, std::ostream& out);
void inspect_map(const std::filesystem::path& file, std::ostream& out);

// The cues up to a fault are still printed.
void play_scenario(const ContentSources& sources, const std::filesystem::path& file,
                   std::ostream& out);

}  // namespace othismos
