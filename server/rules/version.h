#pragma once

#include <cstddef>
#include <cstdint>

namespace othismos {

// Raised by any change that makes the same commands and dice come out, or be sent, otherwise. A
// replay that comes out otherwise is false only under the version that it was made with.
constexpr std::uint32_t rules_version = 3;

// Of the hash that names a version of the content, or of a mod.
constexpr std::size_t digest_size = 16;

}  // namespace othismos
