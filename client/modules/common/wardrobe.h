// Which drawings a hero is put together from.
#pragma once

#include "client/modules/common/figures.h"

namespace othismos {

struct Dye {
  std::string_view name;
  std::uint32_t rgb = 0;
};

// Each is told from both the glaze and the clay.
inline constexpr std::array dyes{Dye{"wine", palette::wine.rgb}, Dye{"sea", 0x2F6B78},
                                 Dye{"olive", 0x69722F}, Dye{"saffron", 0xC9922B},
                                 Dye{"violet", 0x64407E}};

// A piece that the wardrobe lacks is left off, and an unknown body is the first that it has.
Costume costume_of(const wire::Outfit& outfit, const Lore& lore, Held held);

}  // namespace othismos
