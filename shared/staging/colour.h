#pragma once

#include <cstdint>

#include "shared/reading/fields.h"

namespace othismos {

// One written "#DB9A5B", as 0xDB9A5B.
std::optional<std::uint32_t> read_colour(const Value& value);

}  // namespace othismos
