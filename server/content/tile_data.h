#pragma once

#include <cstdint>

#include "server/content/xml.h"

namespace othismos {

// Exactly `size` tile numbers, flip bits cleared, from a <data> element or one of its <chunk>s.
std::vector<std::uint32_t> read_tile_data(const XmlFile& file, pugi::xml_node data,
                                          pugi::xml_node holder, std::size_t size);

}  // namespace othismos
