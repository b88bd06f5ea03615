#pragma once

#include <cstdint>

namespace othismos {

// Raised by any change that makes the same commands and dice come out, or be sent, otherwise. A
// replay that comes out otherwise is false only under the version that it was made with.
constexpr std::uint32_t rules_version = 3;

}  // namespace othismos
