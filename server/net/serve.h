#pragma once

#include <filesystem>

#include "shared/address.h"

namespace othismos {

struct ServerSettings {
  Address listen;
  std::filesystem::path data;
  std::filesystem::path content;
  bool memory = false;
  bool plaintext = false;
  bool load_test = false;
};

// Runs until SIGINT or SIGTERM. Throws std::runtime_error if it can't start, or a commit fails.
void serve(const ServerSettings& settings);

}  // namespace othismos
