#include "server/content/bundle.h"

#include <sodium.h>

#include <fstream>

#include "server/content/rule_words.h"
#include "server/content/strays.h"
#include "server/content/tiled/json.h"
#include "shared/reading/content_error.h"
#include "shared/staging/assets.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 4 << 20;
constexpr std::size_t largest_bundle = 12 << 20;
// An empty file, so that it is stored and digested with the rest. No folder can supply it, since
// hidden files are never read.
constexpr const char* format_2_mark = ".format-2";

// Older versions of Tiled end all their JSON in plain .json.
bool is_content(const fs::directory_entry& entry) {
  if (extension_of(entry) != ".json") return is_content_ending(extension_of(entry));
  return entry.is_regular_file() && entry.file_size() <= largest_file &&
         has(std::array{"map", "tileset", "template"}, tiled::json_type(read_file(entry)));
}

}  // namespace

std::string read_file(const fs::path& path) {
  const Where where{path.string()};
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error) where.fail("{}", error.message());
  if (size > largest_file) where.fail("the file is larger than {} MiB", largest_file >> 20);
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    where.fail("the file can't be read");
  }
  return bytes;
}

bool Bundle::is_format_1() const { return !files.contains(format_2_mark); }

Bundle read_bundle(const fs::path& folder) {
  const Where where{folder.string()};
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, error);
  if (error) where.fail("{}", error.message());

  Bundle bundle{folder, {{format_2_mark, ""}}};
  bundle.from_folder = true;
  std::size_t size = 0;
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string path = entry->path().lexically_relative(folder).generic_string();
    // Version control and file managers leave hidden files about.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() && is_content(*entry)) {
      size += (bundle.files[path] = read_file(entry->path())).size();
      if (size > largest_bundle) where.fail("the content exceeds {} MiB", largest_bundle >> 20);
    } else if (!entry->is_directory() || entry->is_symlink()) {
      if (auto cause = why_passed_over(folder, path)) bundle.strays[path] = std::move(*cause);
    }
  }
  return bundle;
}

std::string digest_of(const Bundle& bundle) {
  std::string all;
  for (const auto& [path, bytes] : bundle.files) {
    all += fmt::format("{} {} {}{}", path.size(), bytes.size(), path, bytes);
  }
  std::string digest(crypto_generichash_BYTES_MIN, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), digest.size(),
                     reinterpret_cast<const unsigned char*>(all.data()), all.size(), nullptr, 0);
  return digest;
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

bool is_content_ending(std::string_view ending) {
  constexpr std::array endings{".toml", ".svg", ".tmx", ".tsx",          ".tx",
                               ".tmj",  ".tsj", ".tj",  ".tiled-project"};
  return has(endings, ending);
}

std::map<std::string, std::string_view> drawings_in(const Bundle& bundle) {
  std::map<std::string, std::string_view> drawings;
  for (const auto& [path, bytes] : bundle.files) {
    if (!path.starts_with("art/") || extension_of(path) != ".svg") continue;
    drawings[fs::path(path).lexically_relative("art").replace_extension().string()] = bytes;
  }
  return drawings;
}

std::map<std::string, std::string_view> assets_in(const Bundle& bundle) {
  std::map<std::string, std::string_view> assets;
  for (const auto& [path, bytes] : bundle.files) {
    if (const auto name = asset_named_by(path)) assets[*name] = bytes;
  }
  return assets;
}

}  // namespace othismos
