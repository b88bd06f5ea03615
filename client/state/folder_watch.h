#pragma once

#include <filesystem>
#include <map>

namespace othismos {

// Tells when a maker has saved something under a folder. It looks, and is not told by the system,
// since editors save in so many ways.
class FolderWatch {
 public:
  explicit FolderWatch(std::filesystem::path folder);

  // True once for each change, when the files have lain still for a moment after it.
  bool changed(float seconds);

 private:
  using Stamps =
      std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  Stamps look() const;

  std::filesystem::path folder_;
  Stamps told_;
  Stamps seen_;
  float since_look_ = 0;
};

}  // namespace othismos
