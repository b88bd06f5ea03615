#pragma once

#include <array>
#include <string_view>

namespace othismos {

// A drawing's left, top, width and height, found without parsing it. All are 0 if it has none.
std::array<float, 4> view_box_in(std::string_view svg);

}  // namespace othismos
