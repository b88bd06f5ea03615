// The server's own randomness and keys.
#pragma once

#include <filesystem>
#include <string>

#include "server/rules/dice.h"

namespace othismos {

std::string random_bytes(std::size_t size);

// 64 random bits in hex: unique across servers with no need to agree on it.
std::string random_id();

SecretDice fresh_dice();
std::string hash_of(std::string_view token);

// A new private key and a certificate signed with it, in PEM.
std::string make_identity();

// The one in the data folder, made on first use so that clients can pin it.
std::string identity_in(const std::filesystem::path& folder);

}  // namespace othismos
