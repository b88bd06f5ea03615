#include "server/content/mods/archive.h"

#include <fmt/format.h>
#include <zip.h>

#include <memory>

#include "server/content/mods/manifest.h"
#include "server/rules/values.h"
#include "shared/reading/words.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_archive = 32 << 20;
constexpr std::uintmax_t most_unpacked = 64 << 20;
constexpr zip_int64_t most_entries = 10'000;

class Archive {
 public:
  struct Entry {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;
  };

  explicit Archive(const fs::path& file) : where_{file} {
    std::error_code error;
    const auto size = file_size(file, error);
    if (error) where_.fail("{}", error.message());
    if (size > largest_archive) where_.fail("a zip may be {} MiB", largest_archive >> 20);
    int code = 0;
    zip_.reset(zip_open(file.c_str(), ZIP_RDONLY, &code));
    if (zip_) return;
    zip_error_t cause;
    zip_error_init_with_code(&cause, code);
    const std::string words = zip_error_strerror(&cause);
    zip_error_fini(&cause);
    where_.fail("a mod is a folder or a zip, and this can't be opened as one: {}", words);
  }

  // By path. All that could be wrong with them is told from the list, before any is unpacked.
  std::map<std::string, Entry> files() const {
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > most_entries) where_.fail("a zip may hold {} files", most_entries);
    std::map<std::string, Entry> files;
    std::uintmax_t room = most_unpacked;
    for (zip_int64_t index = 0; index < count; ++index) {
      zip_stat_t entry;
      if (zip_stat_index(zip_.get(), index, 0, &entry) != 0)
        where_.fail("{}", zip_strerror(zip_.get()));
      if (entry.size > room) where_.fail("a zip may unpack to {} MiB", most_unpacked >> 20);
      room -= entry.size;
      const fs::path path = path_of(entry.name);
      if (!path.has_filename() || is_hidden(path)) continue;
      if (is_link(index)) where_.fail("{:?} is a link, and a zip may hold none", path.string());
      if (!files.emplace(path, Entry{entry.index, entry.size}).second)
        where_.fail("{:?} is in it twice", path.string());
    }
    return files;
  }

  std::string read(const std::string& path, Entry entry) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
    if (!file) where_.fail("{:?} can't be unpacked: {}", path, zip_strerror(zip_.get()));
    // A byte more is asked for, so that its sum is checked, and a false size is found out.
    std::string bytes(entry.size + 1, '\0');
    const zip_int64_t size = zip_fread(file.get(), bytes.data(), bytes.size());
    if (size + 1 != std::ssize(bytes) || zip_fread(file.get(), &bytes.back(), 1) != 0)
      where_.fail("{:?} is damaged", path);
    bytes.pop_back();
    return bytes;
  }

 private:
  fs::path path_of(std::string name) const {
    // As Windows PowerShell writes them.
    std::ranges::replace(name, '\\', '/');
    if (name.starts_with('/') || name.find(':') == 1 || has(split(name, "/"), ".."))
      where_.fail("the path {:?} leads out of the mod", name);
    return fs::path(name).lexically_normal();
  }

  static bool is_hidden(const fs::path& path) {
    return std::ranges::any_of(path, [](const fs::path& part) {
      return part.string().starts_with('.') || part == "__MACOSX";
    });
  }

  bool is_link(zip_uint64_t index) const {
    constexpr zip_uint32_t kind_bits = 0170000;
    constexpr zip_uint32_t link = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16 & kind_bits) == link;
  }

  Where where_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

// Where the manifest is: "" or "some/folder/". A mod may have another file of that name further in.
std::string root_of(const std::map<std::string, Archive::Entry>& files, const Where& where) {
  std::vector<std::string> roots;
  for (const auto& [path, entry] : files) {
    if (fs::path(path).filename() == manifest_name)
      roots.push_back(fs::path(path).remove_filename());
  }
  if (roots.empty()) where.fail("there is no {} in it", manifest_name);
  std::string root = std::ranges::min(roots, {}, &std::string::size);
  for (const std::string& other : roots) {
    if (!other.starts_with(root))
      where.fail("it holds the mods {:?} and {:?}; pack each by itself", root, other);
  }
  return root;
}

}  // namespace

Bundle read_archive(const fs::path& file) {
  const Archive archive(file);
  const auto files = archive.files();
  const std::string root = root_of(files, {file});
  BundleFiller filler(file);
  for (const auto& listed : files) {
    if (!listed.first.starts_with(root)) continue;
    filler.take(listed.first.substr(root.size()), listed.second.size,
                [&] { return archive.read(listed.first, listed.second); });
  }
  return filler.done();
}

}  // namespace othismos
