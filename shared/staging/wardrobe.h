// What a hero's looks are chosen from: folders of drawings, and the colours of cloth.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace othismos {

// Under art/.
namespace wardrobe {
inline constexpr const char* bodies = "wardrobe/bodies/";
inline constexpr const char* hair = "wardrobe/hair/";
inline constexpr const char* beards = "wardrobe/beards/";
inline constexpr const char* helmets = "wardrobe/helmets/";
inline constexpr const char* dress = "wardrobe/dress/";
inline constexpr const char* regalia = "wardrobe/regalia/";
inline constexpr const char* armour = "wardrobe/armour/";
inline constexpr const char* weapons = "wardrobe/weapons/";
inline constexpr const char* shields = "wardrobe/shields/";
inline constexpr const char* blazons = "blazons/";
}  // namespace wardrobe

// Cloth is drawn in this colour, and repainted in its wearer's dye.
constexpr std::uint32_t cloth_as_drawn = 0x80222B;

struct Dye {
  std::string_view name;
  std::uint32_t rgb = 0;
};

// Each is told from both the glaze and the clay.
inline constexpr std::array dyes{Dye{"wine", cloth_as_drawn}, Dye{"sea", 0x2F6B78},
                                 Dye{"olive", 0x69722F}, Dye{"saffron", 0xC9922B},
                                 Dye{"violet", 0x64407E}};

}  // namespace othismos
