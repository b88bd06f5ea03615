// The quick form of fuzzing: seeded changes to each target's seeds, with no guidance.
#include <google/protobuf/stubs/logging.h>
#include <random>

#include "tests/fuzz/targets.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("Damaged input crashes no reader, and faults no match") {
  const auto [name, runs] = GENERATE(table<std::string, int>(
      {{"frames", 300}, {"commands", 600}, {"map", 1500}, {"replay", 30}, {"art", 900}}));
  const FuzzTarget& target = fuzz_targets().at(name);
  const std::vector<std::string> seeds = target.seeds();
  std::mt19937 chance(1);
  const google::protobuf::LogSilencer quiet;
  for (int run = 0; run < runs; ++run) {
    std::string bytes = seeds[run % seeds.size()];
    for (auto changes = 1 + chance() % 3; changes > 0; --changes)
      bytes[chance() % bytes.size()] =
          static_cast<char>(chance() % 2 == 0 ? chance() : bytes[chance() % bytes.size()]);
    if (chance() % 8 == 0) bytes.resize(chance() % bytes.size());
    INFO(name << ", run " << run);
    REQUIRE_NOTHROW(target.run(bytes));
  }
}

}  // namespace
}  // namespace othismos
