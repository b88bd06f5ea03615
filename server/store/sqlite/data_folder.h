// The files in a server's data folder. Failures throw std::runtime_error.
#pragma once

#include <filesystem>
#include <functional>

namespace othismos {

class Database;
class Handle;

// One server's hold on a folder, which the system lets go of however the process ends.
class DataFolder {
 public:
  // Leaves a database of the present format there. One of an older format is kept beside it.
  explicit DataFolder(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const;

 private:
  std::filesystem::path path_;
  std::shared_ptr<const Handle> lock_;
};

// Fills a new folder with all that has been committed in `data`, while a server runs there. It is
// on the disk when this returns, and if this fails nothing of it is left. `spare` bytes stay free.
void back_up(const std::filesystem::path& data, const std::filesystem::path& folder,
             std::uintmax_t spare);

// A new one, whose database `fill` is given with its tables empty. Likewise, it is whole or absent.
void make_data_folder(const std::filesystem::path& folder,
                      const std::function<void(Database&)>& fill);

}  // namespace othismos
