// libFuzzer's way in. FUZZ_TARGET names the target, and its seeds are written to FUZZ_CORPUS.
#include <google/protobuf/stubs/logging.h>
#include <sodium.h>
#include <spdlog/spdlog.h>

#include <fstream>

#include "tests/fuzz/targets.h"

namespace {

const othismos::FuzzTarget* target = nullptr;

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
  if (sodium_init() < 0) return 1;
  google::protobuf::SetLogHandler(nullptr);
  target = &othismos::fuzz_targets().at(std::getenv("FUZZ_TARGET"));
  for (int number = 0; const std::string& seed : target->seeds())
    std::ofstream(fmt::format("{}/seed-{}", std::getenv("FUZZ_CORPUS"), number++)) << seed;
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  target->run({bytes, size});
  return 0;
}
