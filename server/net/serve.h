#pragma once

#include <filesystem>

#include "server/net/limits.h"
#include "shared/address.h"

namespace othismos {

struct ServerSettings {
  Address listen;
  std::optional<Address> metrics;
  std::filesystem::path data;
  std::filesystem::path content;
  std::filesystem::path certificate;  // With its key; or empty, for the server's own.
  std::filesystem::path key;
  std::filesystem::path admin_socket;  // Empty for none.
  std::string name = "Othismos";
  Customs customs;
  int batch_ms = 40;
  bool memory = false;
  bool plaintext = false;
  bool unlisted = false;
};

// Runs until SIGINT or SIGTERM. Throws std::runtime_error if it can't start, or a commit fails.
void serve(const ServerSettings& settings);

}  // namespace othismos
