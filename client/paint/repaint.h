// The same drawing in other colours.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace othismos {

struct Repainting {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};

// Changes the colours that are written as #RRGGBB, all at once.
std::string repainted(std::string_view svg, std::span<const Repainting> changes);

// The painters' own reversal: the glaze becomes bare clay, and the scratched lines glaze.
std::string as_red_figure(std::string_view svg);

}  // namespace othismos
