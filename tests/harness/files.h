#pragma once

#include <filesystem>
#include <string>

#include "server/content/load.h"

namespace othismos {

// Defined apart, so that the compiler's cache serves every other file in any clone.
extern const std::filesystem::path source_folder;

Bundle shipped_bundle();
const std::shared_ptr<const Edition>& shipped_edition();

// Removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path path_;
};

// Throws if the text holds no such part.
std::string replaced(std::string text, const std::string& part, const std::string& by);

}  // namespace othismos
