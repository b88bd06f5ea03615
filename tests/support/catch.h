// Catch2 is version 2 on Debian 12 and version 3 on Debian 13. Tests use the names given here.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_all.hpp>

using Catch::Approx;

// NOLINTNEXTLINE(readability-identifier-naming): as version 2 names it.
inline auto Contains(const std::string& part,
                     Catch::CaseSensitive cases = Catch::CaseSensitive::Yes) {
  return Catch::Matchers::ContainsSubstring(part, cases);
}
#else
#include <catch2/catch.hpp>

using Catch::Matchers::Contains;
#endif

using Catch::Matchers::EndsWith;
using Catch::Matchers::Equals;
using Catch::Matchers::StartsWith;
using Catch::Matchers::UnorderedEquals;
using Catch::Matchers::VectorContains;
