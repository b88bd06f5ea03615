#include "shared/system/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdlib>
#include <system_error>

namespace othismos {

namespace fs = std::filesystem;

namespace {

fs::path xdg_folder(const char* variable, const char* in_home) {
  if (const char* set = std::getenv(variable); set && *set) return fs::path(set) / "othismos";
  const char* home = std::getenv("HOME");
  return fs::path(home ? home : ".") / in_home / "othismos";
}

}  // namespace

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

fs::path shipped_folder() { return program_folder().parent_path() / "share/othismos"; }

fs::path user_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
fs::path settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

void write_private_file(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  const bool written =
      file >= 0 && write(file, bytes.data(), bytes.size()) == std::ssize(bytes) && fsync(file) == 0;
  const int cause = errno;
  if (file >= 0) close(file);
  if (!written) {
    unlink(draft.c_str());
    throw std::system_error(cause, std::generic_category(), "can't write " + path.string());
  }
  fs::rename(draft, path);
}

Handle::Handle(fs::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), path_.string());
}

Handle::~Handle() { close(descriptor_); }

void Handle::lock() const { flock(descriptor_, LOCK_EX); }

bool Handle::try_lock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

void Handle::sync() const {
  if (fsync(descriptor_) != 0)
    throw std::system_error(errno, std::generic_category(), "can't write " + path_.string());
}

}  // namespace othismos
