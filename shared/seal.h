// What lets anyone check a match's dice. docs/developers/protocol.md gives the scheme.
#pragma once

#include <string>
#include <string_view>

#include "proto/wire.h"

namespace othismos {

// Of a secret, and of a contribution.
constexpr std::size_t seal_size = 32;

std::string random_bytes(std::size_t size);
std::string sha256(std::string_view bytes);

// The key of the dice's stream. The secret must have been revealed.
std::string key_of(const wire::DiceSeal& seal);

}  // namespace othismos
