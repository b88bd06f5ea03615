#pragma once

#include <cstdint>

#include "shared/reading/xml.h"

namespace othismos::tiled {

// The top bits of a tile's number say how it is flipped and turned.
constexpr std::uint32_t flip_bits = 0xF0000000;

// Exactly `size` tile numbers, flip bits cleared, from a <data> element or one of its <chunk>s.
std::vector<std::uint32_t> read_tile_data(const XmlFile& file, pugi::xml_node data,
                                          pugi::xml_node holder, std::size_t size);

}  // namespace othismos::tiled
