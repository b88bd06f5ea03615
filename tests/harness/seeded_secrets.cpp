#include "tests/harness/seeded_secrets.h"

#include <sodium.h>

#include <algorithm>
#include <functional>
#include <random>

namespace othismos {
namespace {

std::mt19937 stream;

randombytes_implementation seeded{.implementation_name = [] { return "seeded"; },
                                  .random = [] { return static_cast<std::uint32_t>(stream()); },
                                  .buf =
                                      [](void* bytes, std::size_t size) {
                                        std::generate_n(static_cast<unsigned char*>(bytes), size,
                                                        std::ref(stream));
                                      }};

}  // namespace

SeededSecrets::SeededSecrets(unsigned seed) {
  stream.seed(seed);
  randombytes_set_implementation(&seeded);
}

SeededSecrets::~SeededSecrets() {
  randombytes_set_implementation(&randombytes_sysrandom_implementation);
}

}  // namespace othismos
