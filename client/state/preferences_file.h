#pragma once

#include <filesystem>

#include "client/state/preferences.h"

namespace othismos {

// A file that can't be read is reported and left as it is; the usual settings then stand in.
class PreferencesFile {
 public:
  explicit PreferencesFile(std::filesystem::path file);

  // Writes them, if they have changed.
  void keep();
  const std::string& trouble() const { return trouble_; }

  Preferences chosen;

 private:
  std::filesystem::path file_;
  Preferences kept_;
  std::string trouble_;
};

}  // namespace othismos
