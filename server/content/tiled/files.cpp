#include "server/content/tiled/files.h"

#include "server/content/rule_words.h"
#include "server/content/tiled/json.h"

namespace othismos::tiled {

std::unique_ptr<XmlFile> parse_file(std::string_view bytes, const std::string& name,
                                    const std::string& type) {
  constexpr std::array json_endings{".tmj", ".tsj", ".tj", ".json", ".tiled-project"};
  if (has(json_endings, extension_of(name))) return from_json(bytes, name, type);
  return std::make_unique<XmlFile>(bytes, name, type);
}

bool is_map(const std::string& path, std::string_view bytes) {
  const std::string ending = extension_of(path);
  return ending == ".tmx" || ending == ".tmj" || (ending == ".json" && json_type(bytes) == "map");
}

File::File(const Bundle& bundle, std::string path, const std::string& type)
    : bundle_(&bundle),
      path_(std::move(path)),
      xml_(parse_file(bundle.files.at(path_), bundle.name_of(path_), type)) {}

File File::follow(pugi::xml_node node, const char* attribute, const std::string& type) const {
  const char* link = node.attribute(attribute).value();
  const std::string path =
      (std::filesystem::path(path_).parent_path() / link).lexically_normal().string();
  if (bundle_->files.contains(path)) return {*bundle_, path, type};
  // On Windows and macOS, Tiled finds a file in any case.
  for (const auto& [other, bytes] : bundle_->files) {
    if (lower_case(other) == lower_case(path)) return {*bundle_, other, type};
  }
  if (bundle_->strays.contains(path))
    where(node).fail("the {} {} is not read: save it with Tiled's usual ending", type, link);
  where(node).fail("the {} {} is not in the content folder", type, link);
}

}  // namespace othismos::tiled
