#include "server/content/bundle.h"

#include <sodium.h>

#include <fstream>

#include "server/content/content_error.h"
#include "server/rules/values.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 4 << 20;
constexpr std::size_t largest_bundle = 12 << 20;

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

Bundle read_bundle(const fs::path& folder) {
  constexpr std::array<std::string_view, 4> kinds{".toml", ".tmx", ".tsx", ".svg"};
  const Where where{folder.string()};
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, error);
  if (error) where.fail("{}", error.message());

  Bundle bundle{folder};
  std::size_t size = 0;
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    // Version control and file managers leave hidden files about.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory() && has(kinds, extension_of(entry->path()))) {
      std::string& bytes = bundle.files[entry->path().lexically_relative(folder).generic_string()];
      bytes = read_file(entry->path());
      size += bytes.size();
      if (size > largest_bundle) where.fail("the content exceeds {} MiB", largest_bundle >> 20);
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

std::string extension_of(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return extension;
}

std::map<std::string, std::string_view> drawings_in(const Bundle& bundle) {
  std::map<std::string, std::string_view> drawings;
  for (const auto& [path, bytes] : bundle.files) {
    if (!path.starts_with("art/") || extension_of(path) != ".svg") continue;
    drawings[fs::path(path).lexically_relative("art").replace_extension().string()] = bytes;
  }
  return drawings;
}

}  // namespace othismos
