#include "client/link/histogram.h"

#include <random>

#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A histogram's percentiles are never below the true ones, nor over 1 in 64 above") {
  std::mt19937 chance(GENERATE(1, 2, 3));
  Histogram histogram;
  std::vector<std::int64_t> values(1000);
  for (std::int64_t& value : values)
    histogram.add(value = static_cast<std::int64_t>(chance() >> chance() % 32));
  std::ranges::sort(values);
  for (int per_mille = 1; per_mille <= 1000; ++per_mille) {
    const std::int64_t truth = values[per_mille - 1];
    REQUIRE(histogram.at(per_mille) >= truth);
    REQUIRE(histogram.at(per_mille) <= truth + truth / 64);
  }
}

}  // namespace
}  // namespace othismos
