// A content folder in memory. A match is pinned to one, so it can be stored and read again.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace othismos {

struct Bundle {
  std::filesystem::path origin;  // For error messages only.
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> strays;  // Why each was passed over. These are not stored.
  bool from_folder = false;                   // As opposed to stored, and so past mending.

  // Format 1 read maps without regard to what Tiled hides, moves or turns. A match that began on
  // such a bundle must go on with the same maps.
  bool is_format_1() const;
  std::string name_of(const std::string& path) const { return (origin / path).string(); }
};

// These two throw ContentError.
std::string read_file(const std::filesystem::path& path);
Bundle read_bundle(const std::filesystem::path& folder);

std::string digest_of(const Bundle& bundle);

// In lower case, as Windows takes no care over it.
std::string extension_of(const std::filesystem::path& path);

bool is_content_ending(std::string_view ending);

// By name: art/figures/hydra.svg is "figures/hydra". The views are into the bundle.
std::map<std::string, std::string_view> drawings_in(const Bundle& bundle);
// Those that only a client reads, likewise: art/clips/hydra.toml is "clips/hydra.toml".
std::map<std::string, std::string_view> assets_in(const Bundle& bundle);

}  // namespace othismos
