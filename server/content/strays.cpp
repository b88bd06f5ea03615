#include "server/content/strays.h"

#include <fstream>

#include "server/content/bundle.h"
#include "server/content/rule_words.h"

namespace othismos {
namespace {

bool is_script(const std::filesystem::path& file) {
  std::string start(2, '\0');
  return is_regular_file(file) && std::ifstream(file).read(start.data(), 2) && start == "#!";
}

bool is_for_others(const std::filesystem::path& path) {
  constexpr std::array endings{".md", ".tiled-session", ".world"};
  constexpr std::array titles{"readme", "license", "licence", "copying", "credits", "changelog"};
  constexpr std::array litter{"thumbs.db", "desktop.ini"};
  return has(endings, extension_of(path)) || has(titles, lower_case(path.stem().string())) ||
         has(litter, lower_case(path.filename().string()));
}

}  // namespace

std::optional<std::string> why_passed_over(const std::filesystem::path& folder,
                                           const std::filesystem::path& path) {
  constexpr std::array pictures{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svgz"};
  if (is_directory(folder / path)) return "links to folders are not followed";
  if (has(pictures, extension_of(path))) {
    // Tiled's palettes are pictures.
    if (!path.generic_string().starts_with("art/")) return std::nullopt;
    return "a drawing must be an .svg file";
  }
  if (is_content_ending(extension_of(path.stem())))
    return "its name goes on after " + path.stem().extension().string();
  if (is_for_others(path) || is_script(folder / path)) return std::nullopt;
  if (extension_of(path) == ".json") return "it is not a map, tileset or template from Tiled";
  return "definitions end in .toml, maps in .tmx or .tmj, and drawings in .svg";
}

}  // namespace othismos
