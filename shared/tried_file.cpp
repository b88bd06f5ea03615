#include "shared/tried_file.h"

namespace othismos {

TriedFile tried_file(const std::filesystem::path& argument) {
  TriedFile tried{argument};
  const std::string name = argument.filename();
  if (const auto mark = name.rfind('#'); mark != std::string::npos && !exists(argument)) {
    tried.file.replace_filename(name.substr(0, mark));
    tried.id = name.substr(mark + 1);
  }
  for (auto folder = weakly_canonical(absolute(tried.file)); folder.has_relative_path();) {
    folder = folder.parent_path();
    // By custom, since a content's files may have any names.
    const bool is_content = exists(folder / "rules.toml") && exists(folder / "abilities.toml");
    if (!exists(folder / "mod.toml") && !is_content) continue;
    // It is in every message, so it is as short as it can be.
    const auto near = folder.lexically_proximate(std::filesystem::current_path());
    tried.folder = *near.begin() == ".." ? folder : near;
    break;
  }
  return tried;
}

}  // namespace othismos
