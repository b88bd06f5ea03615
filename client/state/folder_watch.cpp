#include "client/state/folder_watch.h"

#include <utility>

namespace othismos {
namespace {

namespace fs = std::filesystem;

// What editors write for themselves, at times of their own.
bool is_editors_litter(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".tiled-session");
}

}  // namespace

FolderWatch::FolderWatch(fs::path folder)
    : folder_(std::move(folder)), told_(look()), seen_(told_) {}

bool FolderWatch::changed(float seconds) {
  constexpr float between_looks = 0.25F;
  since_look_ += seconds;
  if (since_look_ < between_looks) return false;
  since_look_ = 0;
  const Stamps before = std::exchange(seen_, look());
  return seen_ == before && std::exchange(told_, seen_) != seen_;
}

FolderWatch::Stamps FolderWatch::look() const {
  // More than a content may have, in case this is some other folder altogether.
  constexpr std::size_t most_files = 10'000;
  Stamps stamps;
  // A file may go at any moment. The next look will differ.
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder_, error), end;
       entry != end && stamps.size() < most_files; entry.increment(error)) {
    if (is_editors_litter(entry->path())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(error)) {
      stamps[entry->path()] = {entry->last_write_time(error), entry->file_size(error)};
    }
  }
  return stamps;
}

}  // namespace othismos
