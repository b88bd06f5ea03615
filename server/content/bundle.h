// A content folder in memory. A match is pinned to one, so it can be stored and read again.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace othismos {

struct Bundle {
  std::filesystem::path origin;  // For error messages only.
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> strays;  // Why each was passed over. These are not stored.
  bool from_folder = false;                   // As opposed to stored, and so past mending.
  std::map<std::string, std::string> names;  // For error messages, of files that mods have brought.

  // Format 1 read maps without regard to what Tiled hides, moves or turns. A match that began on
  // such a bundle must go on with the same maps.
  bool is_format_1() const;
  std::string name_of(const std::string& path) const;
};

// A mod's files are kept apart in a bundle, but for its art, which takes its place among the rest.
struct Provenance {
  std::string mod;   // Empty for the content's own.
  std::string path;  // Within that.

  std::string in_bundle() const;
};
Provenance provenance_of(const std::string& path);

// Makes a bundle of the files of a folder or an archive. It throws ContentError past a limit.
class BundleFiller {
 public:
  explicit BundleFiller(const std::filesystem::path& origin);

  // `read` is not called for a file that is plainly of no use.
  void take(const std::string& path, std::uintmax_t size, const std::function<std::string()>& read);
  void pass_over(const std::string& path, std::string cause);
  Bundle done() { return std::move(bundle_); }

 private:
  Bundle bundle_;
  std::size_t size_ = 0;
};

constexpr std::size_t largest_bundle = 12 << 20;

// A mod is a stranger's work, so its links may not bring in the other files of the machine.
enum class FileLinks : std::uint8_t { anywhere, within };

// These two throw ContentError.
std::string read_file(const std::filesystem::path& path);
Bundle read_bundle(const std::filesystem::path& folder, FileLinks links = FileLinks::anywhere);

std::string digest_of(const Bundle& bundle);

// Of the file or folder that the path leads to, even if that is "." or ends in a slash.
std::string last_name_in(const std::filesystem::path& path);

// In lower case, as Windows takes no care over it.
std::string extension_of(const std::filesystem::path& path);

bool is_content_ending(std::string_view ending);

// By name: art/figures/hydra.svg is "figures/hydra". The views are into the bundle.
std::map<std::string, std::string_view> drawings_in(const Bundle& bundle);
// Those that only a client reads, likewise: art/clips/hydra.toml is "clips/hydra.toml".
std::map<std::string, std::string_view> assets_in(const Bundle& bundle);

}  // namespace othismos
