#include "shared/folders.h"

#include <unistd.h>

#include <cstdlib>
#include <system_error>

namespace othismos {

namespace fs = std::filesystem;

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

fs::path shipped_folder() { return program_folder().parent_path() / "share/othismos"; }

fs::path user_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && *data) {
    return fs::path(data) / "othismos";
  }
  const char* home = std::getenv("HOME");
  return fs::path(home ? home : ".") / ".local/share/othismos";
}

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

}  // namespace othismos
