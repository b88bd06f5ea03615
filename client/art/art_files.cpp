#include "client/art/art_files.h"

#include <fstream>
#include <set>

#include "shared/system/folders.h"

namespace othismos {

Art art_in(const std::filesystem::path& folder) {
  Art art;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    auto name = entry.path().lexically_relative(folder);
    if (name.extension() != ".svg" && name.extension() != ".toml") continue;
    if (name.extension() == ".svg") name.replace_extension();
    std::ifstream file(entry.path());
    art[name] = {std::istreambuf_iterator<char>(file), {}};
  }
  return art;
}

const std::shared_ptr<const Art>& own_art() {
  static const auto art = std::make_shared<const Art>(art_in(shipped_folder() / "assets"));
  return art;
}

ArtFiles::ArtFiles(std::shared_ptr<const Art> served, std::shared_ptr<const Art> own)
    : served_(std::move(served)), own_(std::move(own)) {}

std::string_view ArtFiles::operator[](const std::string& name) const {
  for (const Art* art : {served_.get(), own_.get()}) {
    if (!art) continue;
    if (const auto found = art->find(name); found != art->end()) return found->second;
  }
  return {};
}

std::vector<std::string> ArtFiles::under(const std::string& folder) const {
  std::set<std::string> names;
  for (const Art* art : {served_.get(), own_.get()}) {
    if (!art) continue;
    for (auto one = art->lower_bound(folder); one != art->end() && one->first.starts_with(folder);
         ++one)
      names.insert(one->first);
  }
  return {names.begin(), names.end()};
}

}  // namespace othismos
