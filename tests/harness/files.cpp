#include "tests/harness/files.h"

#include <fstream>

namespace othismos {

const std::filesystem::path source_folder = SOURCE_FOLDER;

Bundle shipped_bundle() { return read_bundle(source_folder / "server/data"); }

const std::shared_ptr<const Edition>& shipped_edition() {
  static const auto edition = load_edition(shipped_bundle());
  return edition;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "othismos-XXXXXX";
  if (!mkdtemp(name.data())) throw std::runtime_error("can't make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, const std::string& text) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << text;
  return path_ / name;
}

std::string replaced(std::string text, const std::string& part, const std::string& by) {
  return text.replace(text.find(part), part.size(), by);
}

}  // namespace othismos
