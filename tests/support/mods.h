// Mods that a test writes in place.
#pragma once

#include "server/content/mods/stock.h"
#include "tests/harness/files.h"

namespace othismos {

using ModFiles = std::map<std::string, std::string>;

// `more` is for its manifest.
inline ModPointer mod_with(const std::string& id, ModFiles files, const std::string& more = "",
                           const std::string& version = "1.0") {
  files[manifest_name] = "id = '" + id + "'\nversion = '" + version + "'\n" + more;
  BundleFiller filler(id);
  for (const auto& file : files)
    filler.take(file.first, file.second.size(), [&] { return file.second; });
  return mod_of(filler.done());
}

inline Mods by_id(const std::vector<ModPointer>& mods) {
  Mods all;
  for (const ModPointer& mod : mods) all[mod->manifest.id] = mod;
  return all;
}

inline std::string satyrs_health(int health) {
  return "[change.creature.satyr]\nhealth = " + std::to_string(health) + "\n";
}

inline std::filesystem::path example_mod() { return source_folder / "examples/sphinx"; }

}  // namespace othismos
