// The server's own randomness, and its hashes of secrets.
#pragma once

#include <string>

#include "server/rules/dice.h"

namespace othismos {

// 64 random bits in hex: unique across servers with no need to agree on it.
std::string random_id();

SecretDice fresh_dice();
std::string hash_of(std::string_view token);

// Argon2id. These two take a tenth of a second, so they are not for the network's thread.
// The hash is empty if there was no memory for it.
std::string hash_password(const std::string& password);
bool password_fits(const std::string& hash, const std::string& password);

}  // namespace othismos
