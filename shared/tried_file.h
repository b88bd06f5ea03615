// The argument of --try, which the window watches and the server reads.
#pragma once

#include <filesystem>
#include <string>

namespace othismos {

struct TriedFile {
  std::filesystem::path file;
  std::string id;                // From FILE#ID: which of its definitions is meant.
  std::filesystem::path folder;  // The mod or the content that it is in. Empty if there is none.
};

TriedFile tried_file(const std::filesystem::path& argument);

}  // namespace othismos
