// The player's finished matches on the server, and the replays saved on this machine.
#pragma once

#include <filesystem>

#include "proto/wire.h"

namespace othismos {

class ReplaysModel {
 public:
  // Forgets the server's list, and reads the folder again. It need not exist.
  void refresh(const std::filesystem::path& folder);
  void hear(const wire::ServerFrame& frame);

  const wire::List<wire::Table>& finished() const { return finished_.tables(); }
  // The latest first.
  const std::vector<std::filesystem::path>& saved() const { return saved_; }

  // "Victory · 2026-12-26 18:05 · Skirmish · The ford"
  static std::string summary(const wire::Table& table);

 private:
  wire::Listing finished_;
  std::vector<std::filesystem::path> saved_;
};

}  // namespace othismos
