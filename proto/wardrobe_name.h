// What a server will keep as the name of a piece of a hero's looks.
#pragma once

#include <string_view>

namespace othismos {

constexpr std::size_t longest_wardrobe_name = 32;

constexpr bool can_name_a_look(std::string_view name) {
  return name.size() <= longest_wardrobe_name &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

}  // namespace othismos
