#include "server/content/strays.h"

#include "server/content/bundle.h"
#include "server/content/rule_words.h"

namespace othismos {
namespace {

bool is_for_others(const std::filesystem::path& path) {
  constexpr std::array endings{".md", ".tiled-session", ".world"};
  constexpr std::array titles{"readme", "license", "licence", "copying", "credits", "changelog"};
  constexpr std::array litter{"thumbs.db", "desktop.ini"};
  return has(endings, extension_of(path)) || has(titles, lower_case(path.stem().string())) ||
         has(litter, lower_case(path.filename().string()));
}

}  // namespace

std::optional<std::string> why_passed_over(const std::filesystem::path& path,
                                           const std::function<std::string()>& read) {
  constexpr std::array pictures{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svgz"};
  if (has(pictures, extension_of(path))) {
    // Tiled's palettes are pictures.
    if (!path.generic_string().starts_with("art/")) return std::nullopt;
    return "a drawing must be an .svg file";
  }
  if (is_content_ending(extension_of(path.stem())))
    return "its name goes on after " + path.stem().extension().string();
  if (is_for_others(path) || read().starts_with("#!")) return std::nullopt;
  if (extension_of(path) == ".json") return "it is not a map, tileset or template from Tiled";
  return "definitions end in .toml, maps in .tmx or .tmj, and drawings in .svg";
}

}  // namespace othismos
