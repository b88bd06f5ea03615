#include "server/net/secrets.h"

#include <sodium.h>

#include <array>

#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

std::string random_id() { return to_hex(random_bytes(8)); }

SecretDice fresh_dice() {
  SecretDice::Key key{};
  randombytes_buf(key.data(), key.size());
  return SecretDice(key);
}

std::string hash_of(std::string_view token) {
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(token.data()), token.size(), nullptr,
                     0);
  return hash;
}

std::string hash_password(const std::string& password) {
  const std::string text = composed(password);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  const bool made = crypto_pwhash_argon2id_str(hash.data(), text.data(), text.size(),
                                               crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                               crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0;
  return made ? hash.data() : "";
}

bool password_fits(const std::string& hash, const std::string& password) {
  const std::string text = composed(password);
  return crypto_pwhash_argon2id_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

}  // namespace othismos
