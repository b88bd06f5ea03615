// Tiled's JSON formats, recast as the XML that Tiled would have saved, so that one reader serves.
#pragma once

#include <memory>

#include "shared/reading/xml.h"

namespace othismos::tiled {

// `type` is "map", "tileset", "template" or "project".
std::unique_ptr<XmlFile> from_json(std::string_view bytes, const std::string& name,
                                   const std::string& type);

// What a file that ends in plain .json says that it is; empty if it doesn't say.
std::string json_type(std::string_view bytes);

}  // namespace othismos::tiled
