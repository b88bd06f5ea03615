#pragma once

#include <filesystem>

namespace othismos {

// Where the running program is.
std::filesystem::path program_folder();

// The files that ship with the programs.
std::filesystem::path shipped_folder();

// The user's own: $XDG_DATA_HOME/othismos.
std::filesystem::path user_folder();

// In that: those that a hosted game offers.
inline std::filesystem::path mods_folder() { return user_folder() / "mods"; }

// $XDG_CONFIG_HOME/othismos.
std::filesystem::path settings_folder();

// Replaces a file in one step, readable by its owner alone, so that a crash leaves the old or the
// new. Throws std::system_error.
void write_private_file(const std::filesystem::path& path, std::string_view bytes);

// An open file or folder. Its lock lasts as long as it does, however the process ends.
class Handle {
 public:
  // Throws std::system_error, as does `sync`.
  explicit Handle(std::filesystem::path path);
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle();

  void lock() const;
  bool try_lock() const;
  // Returns once all that was written to it is on the disk.
  void sync() const;

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace othismos
