// The colours that a hero's cloth may have.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace othismos {

struct Dye {
  std::string_view name;
  std::uint32_t rgb = 0;
};

// Each is told from both the glaze and the clay.
inline constexpr std::array dyes{Dye{"wine", 0x80222B}, Dye{"sea", 0x2F6B78},
                                 Dye{"olive", 0x69722F}, Dye{"saffron", 0xC9922B},
                                 Dye{"violet", 0x64407E}};

}  // namespace othismos
