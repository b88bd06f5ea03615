#pragma once

#include <filesystem>

namespace othismos {

// Where the running program is.
std::filesystem::path program_folder();

// The files that ship with the programs.
std::filesystem::path shipped_folder();

// The user's own: $XDG_DATA_HOME/othismos.
std::filesystem::path user_folder();

// $XDG_CONFIG_HOME/othismos.
std::filesystem::path settings_folder();

// Replaces a file in one step, readable by its owner alone, so that a crash leaves the old or the
// new. Throws std::system_error.
void write_private_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace othismos
