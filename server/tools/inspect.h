// The commands for people who make content. Each throws ContentError at a fault.
#pragma once

#include <filesystem>
#include <ostream>

namespace othismos {

void check_content(const std::filesystem::path& folder, std::ostream& out);
void inspect_map(const std::filesystem::path& file, std::ostream& out);

// The cues up to a fault are still printed.
void play_scenario(const std::filesystem::path& content, const std::filesystem::path& file,
                   std::ostream& out);

}  // namespace othismos
