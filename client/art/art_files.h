// The client's own drawings and assets, with those of one content laid over them.
#pragma once

#include <filesystem>
#include <vector>

#include "client/art/art.h"

namespace othismos {

// The SVG and TOML files under a folder, named as a server names them.
Art art_in(const std::filesystem::path& folder);

// Those that ship with the client.
const std::shared_ptr<const Art>& own_art();

class ArtFiles {
 public:
  // With no `served`, there is only the client's own.
  explicit ArtFiles(std::shared_ptr<const Art> served = nullptr,
                    std::shared_ptr<const Art> own = own_art());

  // Empty if there is none: "figures/hydra", or "clips/hydra.toml".
  std::string_view operator[](const std::string& name) const;
  bool has(const std::string& name) const { return !(*this)[name].empty(); }
  // The whole names of those that begin so, in order.
  std::vector<std::string> under(const std::string& folder) const;

  const std::shared_ptr<const Art>& served() const { return served_; }

 private:
  std::shared_ptr<const Art> served_;
  std::shared_ptr<const Art> own_;
};

}  // namespace othismos
