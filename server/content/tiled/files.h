// Opening Tiled's files in either format, and following the links between them.
#pragma once

#include <memory>

#include "server/content/bundle.h"
#include "shared/reading/xml.h"

namespace othismos::tiled {

// The name's ending says whether it is XML or JSON. `type` is "map", "tileset" and so on.
std::unique_ptr<XmlFile> parse_file(std::string_view bytes, const std::string& name,
                                    const std::string& type);

bool is_map(const std::string& path, std::string_view bytes);

// One of a bundle's files.
class File {
 public:
  File(const Bundle& bundle, std::string path, const std::string& type);

  const XmlFile& xml() const { return *xml_; }
  bool is_a_mods() const { return !provenance_of(path_).mod.empty(); }
  pugi::xml_node root() const { return xml_->root(); }
  Where where(pugi::xml_node node) const { return xml_->where(node); }

  // The file that this attribute of the node names, by a path from this file's folder.
  File follow(pugi::xml_node node, const char* attribute, const std::string& type) const;

 private:
  const Bundle* bundle_;
  std::string path_;
  std::unique_ptr<XmlFile> xml_;
};

}  // namespace othismos::tiled
