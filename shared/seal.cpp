#include "shared/seal.h"

#include <sodium.h>

namespace othismos {

std::string random_bytes(std::size_t size) {
  std::string bytes(size, '\0');
  randombytes_buf(bytes.data(), size);
  return bytes;
}

std::string sha256(std::string_view bytes) {
  std::string hash(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(reinterpret_cast<unsigned char*>(hash.data()),
                     reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return hash;
}

std::string key_of(const wire::DiceSeal& seal) {
  std::string all = "dice" + seal.secret();
  for (const std::string& contribution : seal.contributions()) all += contribution;
  return sha256(all);
}

}  // namespace othismos
