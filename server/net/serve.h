#pragma once

#include <filesystem>

#include "server/content/mods/stock.h"
#include "server/net/policy.h"
#include "shared/address.h"

namespace othismos {

struct ServerSettings {
  Address listen;
  std::optional<Address> metrics;
  std::filesystem::path data;
  bool data_was_given = false;
  std::string database;  // In place of `data`. It may hold a password.
  // For links. With none, or a port of 0, what is missing is worked out.
  std::optional<Address> node_listen;
  std::optional<Address> node_address;
  ContentSources sources;
  std::filesystem::path certificate;  // With its key; or empty, for the server's own.
  std::filesystem::path key;
  std::filesystem::path admin_socket;  // Empty for none.
  std::string name = "Othismos";
  Policy policy;
  std::vector<std::string> trusted_proxies;
  int threads = 0;  // 0 for one on each core.
  int batch_ms = 40;
  int ai_pace_ms = 400;
  bool memory = false;
  bool plaintext = false;
  bool unlisted = false;
};

// Runs until SIGINT or SIGTERM. Throws std::runtime_error if it can't start, or a commit fails.
// At each SIGHUP it takes what it can from `reread`, which may throw.
void serve(const ServerSettings& settings, const std::function<ServerSettings()>& reread);

}  // namespace othismos
