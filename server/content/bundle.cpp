#include "server/content/bundle.h"

#include <sodium.h>

#include <fstream>

#include "server/content/rule_words.h"
#include "server/content/strays.h"
#include "server/content/tiled/json.h"
#include "server/rules/version.h"
#include "shared/reading/content_error.h"
#include "shared/staging/assets.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 4 << 20;
// An empty file, so that it is stored and digested with the rest. No folder can supply it, since
// hidden files are never read.
constexpr const char* format_2_mark = ".format-2";

// Hidden, for the same reason.
constexpr std::string_view mods_folder = ".mods/";

void check_size(std::uintmax_t size, const Where& where) {
  if (size > largest_file) where.fail("the file is larger than {} MiB", largest_file >> 20);
}

bool leads_out_of(const fs::path& folder, const fs::directory_entry& entry) {
  return entry.is_symlink() &&
         *weakly_canonical(entry.path()).lexically_relative(canonical(folder)).begin() == "..";
}

}  // namespace

std::string read_file(const fs::path& path) {
  const Where where{path.string()};
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error) where.fail("{}", error.message());
  check_size(size, where);
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    where.fail("the file can't be read");
  }
  return bytes;
}

bool Bundle::is_format_1() const { return !files.contains(format_2_mark); }

std::string Bundle::name_of(const std::string& path) const {
  if (const auto name = names.find(path); name != names.end()) return name->second;
  return path.starts_with(mods_folder) ? path.substr(mods_folder.size()) : (origin / path).string();
}

std::string Provenance::in_bundle() const {
  return mod.empty() ? path : fmt::format("{}{}/{}", mods_folder, mod, path);
}

Provenance provenance_of(const std::string& path) {
  const std::size_t end = path.find('/', mods_folder.size());
  if (!path.starts_with(mods_folder) || end == std::string::npos) return {"", path};
  return {path.substr(mods_folder.size(), end - mods_folder.size()), path.substr(end + 1)};
}

BundleFiller::BundleFiller(const fs::path& origin)
    : bundle_{.origin = origin, .files = {{format_2_mark, ""}}, .from_folder = true} {}

void BundleFiller::take(const std::string& path, std::uintmax_t size,
                        const std::function<std::string()>& read) {
  const auto text = [&] { return size <= largest_file ? read() : ""; };
  // Older versions of Tiled end all their JSON in plain .json.
  const bool is_content =
      extension_of(path) == ".json"
          ? has(std::array{"map", "tileset", "template"}, tiled::json_type(text()))
          : is_content_ending(extension_of(path));
  if (!is_content) {
    if (auto cause = why_passed_over(path, text)) pass_over(path, std::move(*cause));
    return;
  }
  check_size(size, {bundle_.name_of(path)});
  size_ += (bundle_.files[path] = read()).size();
  if (size_ > largest_bundle)
    Where{bundle_.origin}.fail("the content exceeds {} MiB", largest_bundle >> 20);
}

void BundleFiller::pass_over(const std::string& path, std::string cause) {
  bundle_.strays[path] = std::move(cause);
}

Bundle read_bundle(const fs::path& folder, FileLinks links) {
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, error);
  if (error) Where{folder}.fail("{}", error.message());

  BundleFiller filler(folder);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    const std::string path = entry->path().lexically_relative(folder).generic_string();
    // Version control and file managers leave hidden files about.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (links == FileLinks::within && leads_out_of(folder, *entry)) {
      Where{entry->path()}.fail("this link leads out of the mod");
    } else if (!entry->is_directory()) {
      // One that has no size is refused when it is read, if it is wanted.
      const bool plain = entry->is_regular_file();
      const bool wanted = plain || is_content_ending(extension_of(path));
      filler.take(path, plain ? entry->file_size() : 0,
                  [&] { return wanted ? read_file(entry->path()) : ""; });
    } else if (entry->is_symlink()) {
      filler.pass_over(path, "links to folders are not followed");
    }
  }
  return filler.done();
}

std::string digest_of(const Bundle& bundle) {
  std::string all;
  for (const auto& [path, bytes] : bundle.files) {
    all += fmt::format("{} {} {}{}", path.size(), bytes.size(), path, bytes);
  }
  static_assert(digest_size >= crypto_generichash_BYTES_MIN);
  std::string digest(digest_size, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), digest.size(),
                     reinterpret_cast<const unsigned char*>(all.data()), all.size(), nullptr, 0);
  return digest;
}

std::string last_name_in(const fs::path& path) {
  const fs::path whole = absolute(path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename();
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
