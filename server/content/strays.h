// The files of a content folder that the game doesn't read.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace othismos {

// Why its maker may be surprised that the file at `path` in the folder is passed over. Nothing for
// one that is plainly meant for people or for other programs.
std::optional<std::string> why_passed_over(const std::filesystem::path& path,
                                           const std::function<std::string()>& read);

}  // namespace othismos
